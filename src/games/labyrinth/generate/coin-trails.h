/* Lays the coins along a racing line. */
#pragma once

#include "games/labyrinth/rules/maze.h"

/* The line goes from the start to each pickup, the nearest first, and on to the exit. The coins are
 * close enough to keep up the multiplier of a hero who follows it without stopping. */
void lab_place_coins (LabMaze *maze);
