/* Drawing a situation in Dungeon, and acting in it. */
#pragma once

#include "games/dungeon/dungeon.h"

/* The picture has the tiles' letters, @ for a hero with 30 hit points, 5 attack, 1 defence, no
 * traits and an empty pack, and m for each monster, which is of the kind @monster and after them.
 * A second such hero is an &.
 */
Dungeon *dungeon_from_picture (const char *picture, const char *monster);

/* A turn for each letter: u, r, d or l to go that way, or a dot to wait. */
void take_turns (Dungeon *game, const char *letters);

/* Puts the item @id into the first slot, and uses it at (@x, @y). */
void use_item (Dungeon *game, const char *id, int x, int y);

#define HERO(game) (&(game)->party[0].body)
