/* Carving the layout of each zone into solid rock. The parts need not be connected yet. */
#pragma once

#include "core/gk-random.h"
#include "games/dungeon/content/terrain.h"

void dun_carve_cellars (guint8 *tiles, GkRandom *random);
void dun_carve_caves (guint8 *tiles, GkRandom *random);
void dun_carve_crypt (guint8 *tiles, GkRandom *random);
void dun_carve_forge (guint8 *tiles, GkRandom *random);
void dun_carve_spire (guint8 *tiles, GkRandom *random);

/* A random cell inside the outer wall. */
int dun_random_cell (GkRandom *random);

/* Turns floor into @tile along a random walk of @length steps. */
void dun_carve_patch (guint8 *tiles, GkRandom *random, DunTile tile, int length);
