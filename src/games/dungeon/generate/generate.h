/* Generating a floor. */
#pragma once

#include "games/dungeon/generate/layout.h"
#include "games/dungeon/rules/world.h"

/* Generates the current floor and puts the heroes on it. The floor depends only on the seed, its
 * number, the tier, and whether the run is for two. */
void dun_generate (Dungeon *game);

/* The plan that dun_generate() follows for the current floor. A floor that was saved under older
 * rules may have had another. */
DunLayout dun_get_layout (const Dungeon *game);
