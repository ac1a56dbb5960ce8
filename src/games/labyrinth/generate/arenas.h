/* The mazes that are drawn for the keepers. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/rules/maze.h"

/* Turns a maze of solid wall into a variant of its theme's arena, with the start, the exit, the
 * traps, and the home of the first enemy. */
void lab_build_arena (LabMaze *maze, GkRandom *random);
