/* Near misses, the meter that they fill, and the Daring that it buys. @events may be NULL. */
#pragma once

#include "games/thief/rules/state.h"

/* A near miss begins when the gap to a guard is under this. Being this close to anything that hurts
 * keeps the chain's clock full. */
#define THIEF_NEAR_GAP THIEF_PX (26)

/* Spends the meter, if it is full. */
void thief_daring_start (Thief *game, GArray *events);

/* Adds to the meter, unless play has been stopped on this stage. */
void thief_fill_meter (Thief *game, int amount, GArray *events);

/* For a guard at @where, which the thief is not touching. */
void thief_check_near_miss (Thief *game, ThiefGuard *guard, ThiefPoint where, GArray *events);

/* For a guard that the thief touches with Daring. */
void thief_pick_pocket (Thief *game, ThiefGuard *guard, GArray *events);
