/* Placing monsters, items and traps on a new floor. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Puts on @cell whatever @letter stands for in a room's plan, if anything. */
void dun_populate_cell (Dungeon *game, char letter, int cell, GkRandom *random);

/* Scatters the floor's own monsters, items and traps over the cells that are not @reserved. */
void dun_populate_floor (Dungeon *game, const guint8 *reserved, GkRandom *random);
