/* The rules for two heroes on one floor. Each hero takes turns at their own pace, and the monsters
 * and fire near a hero advance when that hero acts. While a monster threatens both, they play in
 * rounds: each acts once, and then the world does. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The other hero if they are active, or else NULL. */
DunHero *dun_get_friend (const Dungeon *game, const DunHero *hero);

/* The same, but only if they stand next to @hero in the direction @way. */
DunHero *dun_get_friend_beside (const Dungeon *game, const DunHero *hero, GkDirection way);

/* Whether @actor is a hero who has yet to act. What their friend sets off does not hurt them. */
gboolean dun_is_thinking (const Dungeon *game, const DunActor *actor);

/* Two heroes can swap places unless one of them is snared. */
gboolean dun_can_swap (const DunHero *hero, const DunHero *friend);

/* Whether a hostile monster is in sight of @hero, chases them from a short walk away, or has marked
 * their cell. */
gboolean dun_is_in_fight (const Dungeon *game, const DunHero *hero);

/* Whether one monster threatens both heroes in that way. */
gboolean dun_share_fight (const Dungeon *game);

/* Whether the fire on @cell, or @monster, advances when @mover acts. Always TRUE if @mover is NULL,
 * which means that all heroes have acted. */
gboolean dun_cell_steps_with (const Dungeon *game, int cell, const DunHero *mover);
gboolean
dun_monster_steps_with (const Dungeon *game, const DunActor *monster, const DunHero *mover);

/* Puts @hero on the safe, free cell that is nearest to @cell. */
void dun_coop_place (Dungeon *game, DunHero *hero, int cell);

/* Gives the monsters the health for as many heroes as are here, keeping their share of it. */
void dun_coop_fit_monsters (Dungeon *game);

/* These two return whether they took the hero's turn. An item can be given as far as it can be
 * thrown. */
gboolean dun_coop_swap (Dungeon *game, DunHero *hero, GkDirection way);
gboolean dun_coop_give (Dungeon *game, DunHero *hero, int slot);

/* Flags a known cell for the friend, or takes the flag off it. */
void dun_coop_flag (Dungeon *game, DunHero *hero, int cell);
