/* How monsters find their way. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Whether @goal can be reached on foot from @cell in at most @steps. */
gboolean dun_is_within_walk (const Dungeon *game, int cell, int goal, int steps);

/* Whether @monster avoids @cell, for a trap or fire. */
gboolean dun_monster_avoids (const Dungeon *game, const DunActor *monster, int cell);

/* The free cell to which @monster steps to get at @goal, or GK_NO_CELL. It goes round other
 * monsters, traps and fire if that is not much further, and otherwise through them, unless that
 * would kill it.
 */
int dun_find_step_towards (const Dungeon *game, const DunActor *monster, int goal);

/* A free cell beside @monster that is further from @cell and that it does not avoid, or GK_NO_CELL.
 */
int dun_find_step_away (const Dungeon *game, const DunActor *monster, int cell);
