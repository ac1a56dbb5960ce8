/* What pickups and catches do, and the multiplier. @events may be NULL. */
#pragma once

#include "games/labyrinth/rules/world.h"

void lab_make_noise (LabWorld *world, int cell, GArray *events);

/* The hero takes @pickup, which is now on @cell. */
void lab_take_pickup (LabWorld *world, const LabMaze *maze, int pickup, int cell, GArray *events);

/* The hero catches the fleeing enemy @index, and takes what it has stolen. */
void lab_catch (LabWorld *world, const LabMaze *maze, int index, GArray *events);

/* Takes one step off the multiplier, and starts its clock again. */
void lab_lower_multiplier (LabWorld *world);
