/* Places a maze's gems, coins and crown. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/generate/shortest-path.h"

/* Puts gems near enemies and in dead ends, and adds rows of coins. Treasure makes no noise and
 * enemies ignore it, so adding it does not invalidate the maze's solution. */
void lab_place_treasure (LabMaze *maze, const LabPath *path, GkRandom *random);
