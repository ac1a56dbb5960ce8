/* One tick's movement of the thief and the guards, and whatever touches on the way. */
#pragma once

#include "games/thief/rules/state.h"

/* Moves the guards on, and the thief in a straight line to @goal, or as far as the border. */
void thief_move (Thief *game, ThiefPoint goal, GArray *events);

/* What hit the thief last. */
const GkEntry *thief_get_culprit (const Thief *game);
