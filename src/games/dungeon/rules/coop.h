/* Two heroes on one floor. Each has a clock of their own, which the monsters and fire around them
 * keep time with. While a monster concerns both, the clocks are one, and they act in rounds. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The other hero if they are active, or else NULL. */
DunHero *dun_get_friend (const Dungeon *game, const DunHero *hero);

/* The same, but only if they stand one step that @way. */
DunHero *dun_get_friend_beside (const Dungeon *game, const DunHero *hero, GkDirection way);

/* A snare on either forbids it. */
gboolean dun_can_swap (const DunHero *hero, const DunHero *friend);

/* Whether any monster is such that it and @hero could get at each other. */
gboolean dun_is_in_fight (const Dungeon *game, const DunHero *hero);
gboolean dun_share_fight (const Dungeon *game);

/* Whether what is on @cell, or @monster, takes a step when @mover does. A NULL @mover is everyone.
 */
gboolean dun_cell_follows (const Dungeon *game, int cell, const DunHero *mover);
gboolean dun_monster_follows (const Dungeon *game, const DunActor *monster, const DunHero *mover);

/* Puts @hero on the safe, free cell that is nearest to @cell. */
void dun_coop_place (Dungeon *game, DunHero *hero, int cell);

/* These two say whether they took the hero's turn. An item goes as far as a throw. */
gboolean dun_coop_swap (Dungeon *game, DunHero *hero, GkDirection way);
gboolean dun_coop_give (Dungeon *game, DunHero *hero, int slot);

/* Flags a known cell for the friend, or takes the flag off it. */
void dun_coop_flag (Dungeon *game, DunHero *hero, int cell);
