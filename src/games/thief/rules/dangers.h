/* Each theme's own danger. It depends only on the seed, the stage and the time. */
#pragma once

#include "games/thief/rules/hazards.h"

extern const GkContentTable thief_dangers;

void thief_danger_list_hazards (const Thief *game, ThiefHazards *hazards);

/* How far the danger has moved the gems from where they were laid, at @tick of the stage. */
ThiefPoint thief_danger_get_sway (const Thief *game, int tick);

/* The most that this can be, on each axis. */
ThiefPoint thief_danger_get_most_sway (const Thief *game);
