/* What the bots do between fights: managing the pack, shopping, and visiting side rooms. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Sets @input, which must start zeroed, to use, take or drop an item, or to pay an altar. Returns
 * FALSE if there is nothing to do where the hero stands. */
gboolean dun_bot_manage_pack (const Dungeon *game, const DunHero *hero, GkInput *input);

/* The first step towards an item, an altar or a vault's gate that the bot wants, or GK_NOWHERE. */
GkDirection dun_bot_run_errand (const Dungeon *game, const DunHero *hero);

/* The slot of the potion that heals the most, or -1. */
int dun_bot_find_healing (const Dungeon *game, const DunHero *hero);
