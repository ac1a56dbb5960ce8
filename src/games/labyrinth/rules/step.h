/* One tick of a level. */
#pragma once

#include "games/labyrinth/rules/world.h"

/* The start of a level, for a hero without perks. */
void lab_world_init (LabWorld *world, const LabMaze *maze);

/* @events may be NULL. */
void lab_world_step (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events);
