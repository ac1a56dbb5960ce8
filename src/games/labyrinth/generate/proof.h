/* The search that shows that a level can be finished without a hit. */
#pragma once

#include "games/labyrinth/generate/way.h"

/* The run never comes to a spot within this long before or after an enemy: a quarter second. */
#define LAB_MARGIN_TICKS (LAB_TICK_HZ / 4)

/* Where a search that failed got stuck, and who stood in its way most. */
typedef struct
{
  int cell;
  int enemy;
} LabObstacle;

/* Searches for a run from @from, where the hero stands on a cell's centre, to the exit. It is one
 * GkDirection for every LAB_HERO_TICKS_PER_CELL ticks, with GK_NOWHERE for a wait. The search is
 * bounded by steps and not by time, so it ends the same way on every machine: if that is without
 * a run, it returns NULL and fills in @obstacle. */
GByteArray *
lab_prove (const LabMaze *maze, const LabWay *way, const LabWorld *from, LabObstacle *obstacle);
