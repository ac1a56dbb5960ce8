/* Choosing the monsters and items of a floor. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Puts on @cell whatever @letter stands for in a room's plan, if anything. */
void dun_stock_cell (Dungeon *game, char letter, int cell, GkRandom *random);

/* Scatters the floor's own monsters, items and traps over the cells that are not @reserved. */
void dun_stock_floor (Dungeon *game, const guint8 *reserved, GkRandom *random);
