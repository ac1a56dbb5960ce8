/* The hero's pack (inventory): taking, dropping and throwing items. */
#pragma once

#include "games/dungeon/rules/world.h"

#define DUN_THROW_STEPS 7

/* The item in a slot of the pack or DUN_UNDERFOOT, or NULL. */
DunItem *dun_pack_get (const Dungeon *game, const DunHero *hero, int slot);

/* Items of a kind share a slot, except gear. Returns FALSE if there is no room. */
gboolean dun_pack_add (DunHero *hero, DunItem item);
gboolean dun_pack_has_room (const DunHero *hero, const DunItem *item);

/* Picks up the item that @hero has just stepped on, unless the player must decide about it. */
void dun_pack_auto_take (Dungeon *game, DunHero *hero);

/* These two return whether they took the hero's turn. */
gboolean dun_pack_take (Dungeon *game, DunHero *hero);
gboolean dun_pack_drop (Dungeon *game, DunHero *hero, int slot);

/* Whether @to is in sight of @from, and not behind a vault's gate. */
gboolean dun_can_reach_over (const Dungeon *game, int from, int to);

gboolean dun_can_throw_at (const Dungeon *game, const DunHero *hero, int cell);

/* Taking or using the item on one pedestal, at @chosen, destroys the items on the others in its
 * room. With two heroes, the first choice keeps those for the friend instead. */
void dun_crumble_pedestals (Dungeon *game, const DunHero *hero, int chosen);
