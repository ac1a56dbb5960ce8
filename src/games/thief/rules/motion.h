/* Moves the thief and everything else for one tick, and handles their collisions. */
#pragma once

#include "games/thief/rules/hazards.h"

/* Moves the guards and the boss, and moves the thief in a straight line to @goal or until the
 * border. @events may be NULL. */
void thief_move (Thief *game, ThiefPoint goal, GArray *events);

/* Fills @hazards with those of the danger, the boss and the guards. */
void thief_list_hazards (const Thief *game, ThiefHazards *hazards);
