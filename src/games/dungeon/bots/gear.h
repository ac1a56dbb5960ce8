/* How the careful bot values items and boons, in hit points, and manages its pack. */
#pragma once

#include "games/dungeon/rules/world.h"

int dun_bot_value_item (const DunHero *hero, const DunItem *item);

/* The index of the best of the hero's offers. */
int dun_bot_choose_boon (const DunHero *hero);

/* The cell of an item that the bot left earlier and now wants, or GK_NO_CELL. */
int dun_bot_find_wanted_loot (const Dungeon *game, const DunHero *hero);

/* Sets @input, which must start zeroed, to use, take or drop an item outside a fight. Returns FALSE
 * if there is nothing to do. */
gboolean dun_bot_manage_pack (const Dungeon *game, const DunHero *hero, GkInput *input);
