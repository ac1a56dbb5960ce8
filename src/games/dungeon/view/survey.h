/* The floor put into words, for a player who can't see the map or would rather pick from a list. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

/* The cells of the monsters on show, the nearest first, and then likewise of what else is known and
 * worth a visit or a berth. An array of int. */
GArray *dun_survey_list (const DunViewpoint *view);

/* What is on @cell and where that is, such as "Goblin: 3 right, 1 up". */
char *dun_survey_describe_cell (const DunViewpoint *view, int cell);

/* What matters for the next step: any danger, the monsters on show, and the ways that are open. */
char *dun_survey_describe_surroundings (const DunViewpoint *view);

/* Their health, strength, gear and pack. */
char *dun_survey_describe_hero (const DunViewpoint *view);
