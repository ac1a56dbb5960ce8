/* Lights the cells of the pictures look, dims those that are only remembered, and lets the bedrock
 * show where they end. */
#pragma once

#include "games/dungeon/view/paint/look.h"

/* A DunLook.light_cells. */
void dun_shade (const DunGround *ground, cairo_surface_t *tile, cairo_rectangle_int_t area);
