/* What the floor and the passing of time do to those on it. */
#pragma once

#include "games/dungeon/rules/world.h"

#define DUN_FIRE_TURNS 3

/* Puts @actor on @cell, and lets the cell have its way. */
void dun_enter (Dungeon *game, DunActor *actor, int cell);

void dun_ignite (Dungeon *game, int cell);
void dun_spread_fire (Dungeon *game, const DunHero *mover);

/* Ends @actor's turn: conditions take their toll, and wear off. */
void dun_pass_time (Dungeon *game, DunActor *actor);
