/* Places a maze's features: the start, the exit, the keys, the chest and the mechanics. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/rules/maze.h"

/* Adds the features that the level's plan asks for to a carved maze. Every key and the exit stay
 * reachable from wherever the hero can go. Returns FALSE if the maze has no room for one of
 * them. */
gboolean lab_place_features (LabMaze *maze, GkRandom *random);
