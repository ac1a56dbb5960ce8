/* The solver, which searches for moves that finish a level without a hit. */
#pragma once

#include "games/labyrinth/generate/shortest-path.h"
#include "games/labyrinth/generate/trace.h"

/* Where a failed search got stuck, and the index of the enemy that blocked it most often. */
typedef struct
{
  int cell;
  int enemy;
} LabObstacle;

/* Searches for a solution from @from, in which the hero stands on a cell's centre, to the exit. A
 * solution has one GkDirection for every LAB_HERO_TICKS_PER_CELL ticks, with GK_NOWHERE for a wait.
 * It keeps @margin ticks from all harm. The caller owns it. Returns NULL if none is found, and
 * @obstacle then says why. The search is limited by steps and not by time, so its result is the
 * same on every machine. */
GByteArray *lab_solve (const LabMaze *maze,
                       const LabPath *path,
                       const LabWorld *from,
                       int margin,
                       LabObstacle *obstacle);
