/* The effects of terrain, fire and conditions on heroes and monsters. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Moves @actor to @cell, and applies the effect of the terrain there, such as a trap. An attack
 * that a monster has marked around or in front of itself moves with it. */
void dun_enter_cell (Dungeon *game, DunActor *actor, int cell);

/* Swaps two actors. */
void dun_trade_places (Dungeon *game, DunActor *one, DunActor *other);

/* Springs a jaw trap on the monster on @cell, or else leaves one there if the ground is plain. */
void dun_lay_jaws (Dungeon *game, int cell);

/* Whether @cell is ground that a spell may change: nothing that blocks, gives or leads anywhere. */
gboolean dun_is_plain_ground (const Dungeon *game, int cell);

/* Blows up the kegs that have been lit, and those that they light. */
void dun_explode_kegs (Dungeon *game);

/* Closes the arena while its guardian lives and every active hero is inside, and opens it
 * otherwise. */
void dun_move_portcullises (Dungeon *game);

/* Advances by a turn the fires that step with @mover, or all of them if @mover is NULL. */
void dun_spread_fire (Dungeon *game, const DunHero *mover);

/* Ends @actor's turn: conditions hurt or heal it, and their timers count down. */
void dun_tick_conditions (Dungeon *game, DunActor *actor);
