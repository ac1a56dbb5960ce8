/* Paints the terrain of the letters look. */
#pragma once

#include "games/dungeon/view/paint/look.h"

/* A DunLook.paint_cells. */
void
dun_letter_cells_paint (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area);
