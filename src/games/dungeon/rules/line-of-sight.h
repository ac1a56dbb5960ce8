/* Whether one cell can be seen from another. */
#pragma once

#include "games/dungeon/content/terrain.h"

#define DUN_SIGHT_RADIUS 8

/* Symmetric in @a and @b. Only the cells between them can block the view. */
gboolean dun_in_sight (const guint8 *tiles, int a, int b);
