/* Choosing the items of a new floor. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Whether @letter stands for an item in a room's plan, or for a tile that comes with one. */
gboolean dun_is_treasure_letter (char letter);

/* Puts on @cell what @letter stands for. With two heroes, each gets an item of their own, but for
 * gold, keys, wares and what is on a pedestal. @index counts the room's earlier uses of @letter.
 * @is_prize tells that it takes a key or a risk to get there. */
void dun_add_treasure (Dungeon *game,
                       char letter,
                       int index,
                       int cell,
                       gboolean is_prize,
                       GkRandom *random);
