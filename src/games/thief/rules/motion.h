/* Moves the thief and the guards for one tick, and handles their collisions. */
#pragma once

#include "games/thief/rules/state.h"

/* Moves the guards, and moves the thief in a straight line to @goal or until the border. @events
 * may be NULL. */
void thief_move (Thief *game, ThiefPoint goal, GArray *events);

/* The entry of the guard, or of the border, that hit the thief last. */
const GkEntry *thief_get_hit_cause (const Thief *game);
