/* A beam search: it plays every move from the best few worlds, one move at a time. */
#pragma once

#include "games/labyrinth/generate/trace.h"

/* What to search for. Of the worlds in which the hero is on the same cell and the first enemy in
 * the same state, only the best is kept. */
typedef struct
{
  const LabMaze *maze;
  int width; /* the worlds that are kept after each move */
  int depth; /* the most moves */
  int margin;
  int (*rate) (const LabWorld *world,
               const LabMaze *maze,
               gconstpointer data); /* lower is better */
  gconstpointer data;
} LabBeam;

/* Returns the first moves found that reach the exit, and then sets @escapes. Otherwise it returns
 * the best of those that keep the margin for longest, which may be none. The hero must stand on a
 * cell's centre. */
GByteArray *lab_beam_search (const LabBeam *beam, const LabWorld *from, gboolean *escapes);
