/* The next moves of the bot that looks for a way out. They are made from its belief alone. */
#pragma once

#include "games/labyrinth/bots/perception.h"

#define LAB_ESCAPE_MOVES 12

/* Steps and waits, which begin at the next cell's centre. */
typedef struct
{
  gboolean turns_back; /* between two cells, before the moves */
  guint8 moves[LAB_ESCAPE_MOVES];
  int n_moves;
  int margin; /* in ticks */
} LabEscape;

/* Whether @self still looks safe, and is long enough to keep to. */
gboolean lab_escape_holds (const LabEscape *self, const LabBelief *belief);

/* Takes the widest margin that has a whole plan, or else what lasts longest with the narrowest.
 * Returns how many worlds its searches could keep. */
int lab_escape_make (LabEscape *self, const LabBelief *belief);

/* Removes the first move and returns it. */
GkDirection lab_escape_take_move (LabEscape *self);

/* The distance to the nearest harmful enemy, or @limit if that is less. */
int lab_measure_room (const LabWorld *world, const LabMaze *maze, int limit);
