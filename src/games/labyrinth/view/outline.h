#pragma once

#include "games/labyrinth/rules/maze.h"
#include "games/labyrinth/view/looks.h"
#include "view/paint/gk-painter.h"

/* How far a wall's foot is from the middle of its cell. */
#define LAB_WALL_REACH 0.3

/* One outline round each joined mass of wall, in cells, with their centres at whole numbers. */
cairo_path_t *lab_outline_walls (const LabMaze *maze, const LabLook *look);

/* A shorter path that looks the same within the view of @painter, and for half a cell round it. */
cairo_path_t *lab_outline_crop (const cairo_path_t *walls, const GkPainter *painter);
