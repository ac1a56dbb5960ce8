/* Moves and collects the gems. */
#pragma once

#include "games/thief/rules/state.h"

/* No gem lies or flees nearer to the border than this. */
#define THIEF_GEM_MARGIN THIEF_PX (62)

/* Runs one tick of the gems that roll, fade or flee. @events may be NULL. */
void thief_gems_step (Thief *game, GArray *events);

/* Takes the gems that the thief is touching. @events may be NULL. */
void thief_gems_collect (Thief *game, GArray *events);

/* The gem still to be taken that is nearest to @point, or NULL. */
const ThiefGem *thief_gems_find_nearest (const Thief *game, ThiefPoint point);
