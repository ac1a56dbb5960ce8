/* Moves the thief and everything else for one tick, and handles their collisions. */
#pragma once

#include "games/thief/rules/hazards.h"

#define THIEF_KEY_SPEED THIEF_PX_PER_SECOND (400)
/* The thief accelerates for this long, so that a tap moves only a little. */
#define THIEF_KEY_RAMP_TICKS 6
#define THIEF_STICK_SPEED THIEF_PX_PER_SECOND (520)

/* Moves the guards and the boss, and moves the thief in a straight line to @goal or until the
 * border. @events may be NULL. */
void thief_move (Thief *game, ThiefPoint goal, GArray *events);

/* Fills @hazards with those of the danger, the boss and the guards. */
void thief_list_hazards (const Thief *game, ThiefHazards *hazards);
