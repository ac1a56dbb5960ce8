/* Play by mouse: a click sends the hero on a short errand, which is turned into key presses. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "view/paint/gk-painter.h"

/* The cell nearest @spot that the hero has seen and can reach in a few steps. */
int lab_click_choose_goal (const Labyrinth *game, GkPoint spot);

/* The press that takes the hero towards @goal, if one is needed at this tick. Sets @goal to
 * GK_NO_CELL once the errand is over. */
GkDirection lab_click_steer (const Labyrinth *game, int *goal);
