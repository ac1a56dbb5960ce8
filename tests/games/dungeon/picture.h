/* Building a Dungeon state from a text picture, and playing turns in it. */
#pragma once

#include "games/dungeon/dungeon.h"

/* @picture has the letters of the tiles, and these: @ for a hero with 30 hit points, 5 attack, 1
 * defence, no traits and an empty pack; & for a second such hero; and m for a monster of the kind
 * @monster that is already chasing them. The monsters are one group. Free the result with g_free().
 */
Dungeon *dungeon_from_picture (const char *picture, const char *monster);

/* A turn for each letter: u, r, d or l to go that way, or a dot to wait. */
void take_turns (Dungeon *game, const char *letters);

/* Puts the item @id into the first slot, and uses it at (@x, @y). */
void use_item (Dungeon *game, const char *id, int x, int y);

/* Charges @ability, and uses it at (@x, @y). The hero takes the kit that has it, but keeps their
 * powers. */
void use_ability (Dungeon *game, DunAbility ability, int x, int y);

/* Changes all that the heroes have not seen. */
void change_the_unseen (Dungeon *game);

#define HERO(game) (&(game)->heroes[0].body)
