/* Lights the cells of the pictures look, dims those that are only remembered, and lets the bedrock
 * show where they end. */
#pragma once

#include "games/dungeon/view/paint/look.h"

/* Changes what has been painted for the cells of @area, which fill the painter's view. */
void dun_shade (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area);
