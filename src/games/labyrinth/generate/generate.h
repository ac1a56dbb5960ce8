/* The level generator. */
#pragma once

#include "games/labyrinth/rules/maze.h"

/* Makes a level that the solver has finished without a hit. The result depends only on the two
 * arguments. Free it with lab_maze_free(). */
LabMaze *lab_generate (guint64 seed, int level);
