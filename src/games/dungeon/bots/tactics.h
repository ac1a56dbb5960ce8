/* How the careful bot fights. It plays each of its moves forward with the real rules, on a copy
 * that holds only what the heroes know. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The best move in a fight. dun_bot_find_foe() must find a monster. */
GkInput dun_bot_fight (const Dungeon *game, const DunHero *hero, gboolean with_abilities);
