/* What monsters do on their turn. Only idle wandering uses random numbers. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Gives a turn to the monsters that step with @mover, or to all of them if @mover is NULL. */
void dun_monsters_act (Dungeon *game, const DunHero *mover);
