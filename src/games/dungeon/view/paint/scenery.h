/* Paints the terrain of the pictures look: floors, walls, doors and what stands on them. */
#pragma once

#include "games/dungeon/view/paint/look.h"

/* A DunLook.paint_cells. */
void dun_scenery_paint (const DunGround *ground, GkPainter *painter, cairo_rectangle_int_t area);
