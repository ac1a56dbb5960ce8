/* Places a maze's gems, moonstone and coins. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/generate/shortest-path.h"

/* Puts gems near enemies and in dead ends, and trails of coins between them. Nothing that it adds
 * invalidates the maze's solution. */
void lab_place_treasure (LabMaze *maze, const LabPath *path, GkRandom *random);
