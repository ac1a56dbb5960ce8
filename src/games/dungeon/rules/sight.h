#pragma once

#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/world.h"

/* Works out what the party sees, and adds it to what they know. */
void dun_look (Dungeon *game);

/* Whether the party sees or senses @monster. */
gboolean dun_is_shown (const Dungeon *game, const DunActor *monster);
