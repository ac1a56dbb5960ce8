/* Placing monsters and items on a new floor. */
#pragma once

#include "games/dungeon/generate/layout.h"
#include "games/dungeon/rules/world.h"

/* Whether @cell is plain, open ground with nobody and nothing on it. */
gboolean dun_is_vacant (const Dungeon *game, int cell);

void dun_populate (Dungeon *game, const DunLayout *layout, GkRandom *random);
