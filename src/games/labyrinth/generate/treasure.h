#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/generate/way.h"

/* Lays gems beside the enemies and in dead ends, and trails of coins. Treasure is silent and
 * enemies ignore it, so this can come after the proof. */
void lab_place_treasure (LabMaze *maze, const LabWay *way, GkRandom *random);
