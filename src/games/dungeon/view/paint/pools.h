/* Paints the terrain that spreads over cells in the pictures look: ash, grass, water, lava and
 * chasms.
 */
#pragma once

#include "games/dungeon/view/paint/look.h"

/* @area is measured in cells. */
void dun_pools_paint (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area);
