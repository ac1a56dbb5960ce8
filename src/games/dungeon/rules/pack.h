/* Carrying items. Those that return a gboolean say whether they took the hero's turn. */
#pragma once

#include "games/dungeon/rules/world.h"

#define DUN_THROW_STEPS 7

/* The item in a slot of the pack or DUN_UNDERFOOT, or NULL. */
DunItem *dun_pack_get (const Dungeon *game, const DunHero *hero, int slot);

/* Items of a kind share a slot, except gear. Returns FALSE if there is no room. */
gboolean dun_pack_stow (DunHero *hero, DunItem item);
gboolean dun_pack_has_room (const DunHero *hero, const DunItem *item);

/* What a hero does unasked with the item that they have stepped on. */
void dun_pack_notice (Dungeon *game, DunHero *hero);

gboolean dun_pack_take (Dungeon *game, DunHero *hero);
gboolean dun_pack_drop (Dungeon *game, DunHero *hero, int slot);

gboolean dun_can_throw_at (const Dungeon *game, const DunHero *hero, int cell);

/* Taking or using the item on one pedestal, at @chosen, destroys the items on all the others. */
void dun_crumble_pedestals (Dungeon *game, int chosen);
