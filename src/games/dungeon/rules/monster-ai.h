/* What monsters do with their turn. Only aimless wandering is left to chance. */
#pragma once

#include "games/dungeon/rules/world.h"

void dun_monsters_act (Dungeon *game, const DunHero *mover);
