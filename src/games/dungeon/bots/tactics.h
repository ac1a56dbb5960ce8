/* How the careful bot fights. It thinks ahead as a player can: by the rules, from what is in sight.
 */
#pragma once

#include "games/dungeon/rules/world.h"

/* The nearest monster in sight that has to be dealt with, or NULL. */
const DunActor *dun_bot_find_foe (const Dungeon *game, const DunHero *hero);

GkInput dun_bot_fight (const Dungeon *game, const DunHero *hero);

/* @input, unless that ends on a marked or burning cell and something else would not. */
GkInput dun_bot_step_safely (const Dungeon *game, const DunHero *hero, GkInput input);
