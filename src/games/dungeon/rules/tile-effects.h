/* The effects of terrain, fire and conditions on heroes and monsters. */
#pragma once

#include "games/dungeon/rules/world.h"

#define DUN_FIRE_TURNS 3

/* Moves @actor to @cell, and applies the effect of the terrain there, such as a trap. */
void dun_enter_cell (Dungeon *game, DunActor *actor, int cell);

void dun_ignite (Dungeon *game, int cell);

/* Advances by a turn the fires that step with @mover, or all of them if @mover is NULL. */
void dun_spread_fire (Dungeon *game, const DunHero *mover);

/* Ends @actor's turn: conditions hurt or heal it, and their timers count down. */
void dun_tick_conditions (Dungeon *game, DunActor *actor);
