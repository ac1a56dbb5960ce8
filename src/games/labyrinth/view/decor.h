/* Decoration: lamps, props and marks on the floor, which are always the same for a given maze. */
#pragma once

#include "games/labyrinth/rules/maze.h"
#include "view/paint/gk-painter.h"

/* Adds a GkPoint to @lamps for each lamp. */
void lab_decor_place_lamps (const LabMaze *maze, GArray *lamps);

void lab_decor_paint_floor (GkPainter *painter, const LabMaze *maze);
void lab_decor_paint_props (GkPainter *painter, const LabMaze *maze, const GArray *lamps);
