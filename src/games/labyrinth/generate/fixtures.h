#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/rules/maze.h"

/* Gives a carved maze its start, exit, keys and chest, and the mechanics that its plan asks for.
 * Wherever the hero goes after that, every key and the exit can still be reached.
 * Returns FALSE if the maze has no room for one of them. */
gboolean lab_place_fixtures (LabMaze *maze, GkRandom *random);
