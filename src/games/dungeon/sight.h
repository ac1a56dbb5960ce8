#pragma once

#include "games/dungeon/world.h"

#define DUN_SIGHT_RADIUS 8

/* The same whichever way round the cells are given. What is in the two of them does not matter. */
gboolean dun_in_sight (const guint8 *tiles, int a, int b);

/* Works out what the party sees, and adds it to what they know. */
void dun_look (Dungeon *game);

/* Whether the party sees or senses @monster. */
gboolean dun_is_shown (const Dungeon *game, const DunActor *monster);
