/* Whether one cell can be seen from another. */
#pragma once

#include "games/dungeon/content/terrain.h"

#define DUN_SIGHT_RADIUS 8

/* The same whichever way round the cells are given. What is in the two of them does not matter. */
gboolean dun_in_sight (const guint8 *tiles, int a, int b);
