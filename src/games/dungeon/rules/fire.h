/* Fire on the floor. */
#pragma once

#include "games/dungeon/rules/world.h"

#define DUN_FIRE_TURNS 3

/* Sets @cell on fire, if it can burn. A keg is only lit: see dun_explode_kegs(). */
void dun_ignite (Dungeon *game, int cell);

/* Lights the keg on @cell, if there is one. */
void dun_light_keg (Dungeon *game, int cell);
