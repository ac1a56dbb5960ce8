/* Click-to-move: turns a click into the key presses that walk the hero to a nearby target cell. */
#pragma once

#include "games/labyrinth/labyrinth.h"
#include "view/paint/gk-painter.h"

/* The cell nearest @spot that the hero has seen and can reach in a few steps. */
int lab_click_choose_target (const Labyrinth *game, GkPoint spot);

/* The press that moves the hero towards @target, or GK_NOWHERE if none is needed at this tick. Sets
 * @target to GK_NO_CELL once it is reached or can't be reached. */
GkDirection lab_click_steer (const Labyrinth *game, int *target);
