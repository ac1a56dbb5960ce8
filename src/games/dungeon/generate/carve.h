/* Carving a floor's rooms and doorways into solid rock, and furnishing them. */
#pragma once

#include "games/dungeon/content/zones.h"
#include "games/dungeon/generate/layout.h"

/* Fills @tiles. With the gates open, every cell that is not a trap can be reached without stepping
 * on one. */
void dun_carve (guint8 *tiles, const DunLayout *layout, const DunZone *zone, GkRandom *random);
