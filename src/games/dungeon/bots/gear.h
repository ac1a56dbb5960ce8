/* What the careful bot thinks that things are worth, in hit points. */
#pragma once

#include "games/dungeon/rules/world.h"

int dun_bot_value_item (const DunHero *hero, const DunItem *item);
int dun_bot_choose_boon (const DunHero *hero);

/* The cell of an item that it has passed over and now wants, or GK_NO_CELL. */
int dun_bot_find_prize (const Dungeon *game, const DunHero *hero);

/* Sets @input to something worth doing with an item out of a fight, if there is anything. */
gboolean dun_bot_see_to_pack (const Dungeon *game, const DunHero *hero, GkInput *input);
