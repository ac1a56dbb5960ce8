/* The level generator. */
#pragma once

#include "games/labyrinth/rules/maze.h"

/* Makes a level that the solver has finished without a hit. The result depends only on the two
 * arguments. Free it with lab_maze_free(). */
LabMaze *lab_generate (guint64 seed, int level);

/* The same, but NULL if that would take too many attempts. lab_generate() then gives the level of
 * seed 0, which a test shows to be within the bounds. */
LabMaze *lab_generate_within_bounds (guint64 seed, int level);
