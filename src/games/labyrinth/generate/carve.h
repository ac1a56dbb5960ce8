/* The styles of maze. Each turns solid wall into one joined floor with loops in it. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/rules/maze.h"

void lab_carve_corridors (LabMaze *maze, GkRandom *random);
void lab_carve_rings (LabMaze *maze, GkRandom *random);
void lab_carve_rooms (LabMaze *maze, GkRandom *random);
void lab_carve_caves (LabMaze *maze, GkRandom *random);
void lab_carve_colonnades (LabMaze *maze, GkRandom *random);
void lab_carve_mirrored (LabMaze *maze, GkRandom *random);

/* Opens the wall within @reach of @centre that makes the best loop to dodge round, away from any
 * door. Returns FALSE if none would make a loop worth having. */
gboolean lab_carve_loop (LabMaze *maze, GkRandom *random, int centre, int reach);
