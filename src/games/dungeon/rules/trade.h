/* Who may take an item from the floor, and at what price. */
#pragma once

#include "games/dungeon/rules/world.h"

/* What @hero would pay for @loot, which is 0 if it is not for sale. */
int dun_get_price (const Dungeon *game, const DunHero *hero, const DunLoot *loot);

/* Whether @loot is kept for @hero's friend, who is here to take it. */
gboolean dun_is_reserved (const Dungeon *game, const DunHero *hero, const DunLoot *loot);

/* Whether @loot is not reserved, and @hero can pay for it. */
gboolean dun_can_claim (const Dungeon *game, const DunHero *hero, const DunLoot *loot);

/* Makes @loot free to take, paying its price. dun_can_claim() must be true. */
void dun_claim (Dungeon *game, DunHero *hero, DunLoot *loot);
