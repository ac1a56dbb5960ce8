/* The hero's part of a tick: steering, arriving, picking up, and the decoy. */
#pragma once

#include "games/labyrinth/rules/world.h"

/* @events may be NULL. */
void lab_hero_step (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events);
