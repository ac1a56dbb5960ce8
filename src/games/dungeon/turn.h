#pragma once

#include "games/dungeon/world.h"

/* Lets the hero do what @input says and, if that takes a turn, the world take its step. This is all
 * of a step but climbing and looking around. Returns whether a turn has passed. */
gboolean dun_take_turn (Dungeon *game, DunHero *hero, const GkInput *input);

/* Whether that would be the end of the run. */
gboolean dun_is_fatal (const Dungeon *game, const GkInput *input);
