/* How the careful bot fights. It simulates moves with the real rules, using only what the heroes
 * can see. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The nearest monster in sight that has to be dealt with, or NULL. */
const DunActor *dun_bot_find_foe (const Dungeon *game, const DunHero *hero);

/* The best move against the monster from dun_bot_find_foe(), which must exist. */
GkInput dun_bot_fight (const Dungeon *game, const DunHero *hero);

/* Returns @input, or a safer move if @input would end on a marked or burning cell. */
GkInput dun_bot_step_safely (const Dungeon *game, const DunHero *hero, GkInput input);
