/* The maze layouts: each function carves a connected floor with loops into a maze of solid wall. */
#pragma once

#include "core/gk-random.h"
#include "games/labyrinth/rules/maze.h"

void lab_carve_corridors (LabMaze *maze, GkRandom *random);
void lab_carve_rings (LabMaze *maze, GkRandom *random);
void lab_carve_rooms (LabMaze *maze, GkRandom *random);
void lab_carve_caves (LabMaze *maze, GkRandom *random);
void lab_carve_colonnades (LabMaze *maze, GkRandom *random);
void lab_carve_mirrored (LabMaze *maze, GkRandom *random);

/* Removes the wall cell within @radius of @centre that makes the best loop for getting round an
 * enemy. Cells next to a door are left alone. Returns FALSE if no loop would be long enough. */
gboolean lab_carve_loop (LabMaze *maze, GkRandom *random, int centre, int radius);
