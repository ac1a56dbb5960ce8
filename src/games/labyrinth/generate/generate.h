#pragma once

#include "games/labyrinth/rules/maze.h"

/* Makes a level that has been proved fair. It depends on nothing but the two arguments. */
LabMaze *lab_generate (guint64 seed, int level);
