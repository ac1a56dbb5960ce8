/* The hero's part of a tick: steering, arriving, picking up, and the decoy. */
#pragma once

#include "games/labyrinth/rules/world.h"

gboolean lab_hero_is_dashing (const LabWorld *world);

/* @events may be NULL. */
void lab_hero_step (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events);
