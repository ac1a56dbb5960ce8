/* Traces the outlines of a maze's walls as Cairo paths. */
#pragma once

#include "games/labyrinth/rules/maze.h"
#include "games/labyrinth/view/theme-style.h"
#include "view/paint/gk-painter.h"

/* How far the base of a wall extends from the centre of its cell, in cells. */
#define LAB_WALL_REACH 0.3

/* A new path with an outline round each connected group of walls. Its unit is a cell, and cell
 * centres are at whole numbers. */
cairo_path_t *lab_outline_walls (const LabMaze *maze, const LabThemeStyle *style);

/* A new, shorter path that looks the same within the view of @painter and for half a cell round
 * it. */
cairo_path_t *lab_outline_crop (const cairo_path_t *walls, const GkPainter *painter);
