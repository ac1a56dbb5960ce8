/* Fighting by rote: wait for monsters, strike what is in reach, and step off marked cells. The
 * careful bot also uses it to play out the rest of a fight that it is weighing up. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The monster that @hero should deal with next, or NULL. */
const DunActor *dun_bot_find_foe (const Dungeon *game, const DunHero *hero);

GkInput dun_bot_fight_by_rote (const Dungeon *game, const DunHero *hero, const DunActor *foe);

/* Returns @input, or a safer move if @input would end on a marked or burning cell. */
GkInput dun_bot_step_safely (const Dungeon *game, const DunHero *hero, GkInput input);
