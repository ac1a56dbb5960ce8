/* Generating a floor. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Generates the current floor and puts the heroes on it. The floor depends only on the seed, its
 * number, the tier, and whether the run is for two. */
void dun_generate (Dungeon *game);
