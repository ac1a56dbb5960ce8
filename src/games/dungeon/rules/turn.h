#pragma once

#include "games/dungeon/rules/world.h"

/* Whether @hero is active, and has a turn to take or a boon to choose. */
gboolean dun_can_act (const DunHero *hero);

/* Lets the hero do what @input says and, if that takes a turn, the world take its step: at once, or
 * when the round is complete. This is all of a step but climbing and looking around. Returns
 * whether it took the hero's turn. */
gboolean dun_take_turn (Dungeon *game, DunHero *hero, const GkInput *input);

/* Takes the world's steps for the heroes who have acted and have nobody to wait for. */
void dun_catch_up (Dungeon *game);

/* Whether that would kill the hero whose input it is, should their friend do nothing. */
gboolean dun_is_fatal (const Dungeon *game, const GkInput *input);

/* Whether no guardian bars the stairs, and the hero stands on them. A hero whose friend is waiting
 * there can follow from anywhere, but during a fight only from close by. */
gboolean dun_can_climb (const Dungeon *game, const DunHero *hero);
