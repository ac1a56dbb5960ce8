/* What a person would know of a level: what is on screen and lit, a little late. */
#pragma once

#include "games/labyrinth/rules/state.h"

/* The most ticks by which sight can lag. */
#define LAB_MAX_LAG_TICKS 24

/* The latest ticks, as ring buffers indexed by tick, and the cells that are known. Start it
 * zeroed. */
typedef struct
{
  LabWorld worlds[LAB_MAX_LAG_TICKS + 1];
  GkInput inputs[LAB_MAX_LAG_TICKS + 1];
  int n_ticks; /* recorded so far */
  int last_cell;
  guint8 seen[LAB_N_CELLS];
  guint8 known[LAB_N_CELLS]; /* seen, or shown on the small map */
} LabPerception;

/* A maze with only the enemies in sight, and the world as it is thought to be now. The maze shares
 * its pointers with the real one. */
typedef struct
{
  LabMaze maze;
  LabWorld world;
} LabBelief;

/* Call the first before each tick, and the second with the input that is given for it. */
void lab_perception_look (LabPerception *self, const Labyrinth *game);
void lab_perception_note_input (LabPerception *self, const Labyrinth *game, GkInput input);

/* Whether even the smallest window shows @cell, lit or not, for the hero of @world. */
gboolean lab_is_in_view (const LabWorld *world, int cell);

/* Whether @cell is on screen and lit, for the hero of @world. */
gboolean lab_is_in_sight (const LabWorld *world, const LabMaze *maze, int cell);

/* The world as it was @lag ticks ago, or as it was first seen if that is later. */
const LabWorld *lab_perception_recall (const LabPerception *self, const Labyrinth *game, int lag);

/* Starts from the enemies as they were seen @lag ticks ago, and guesses where they are now. */
void lab_perception_believe (const LabPerception *self,
                             const Labyrinth *game,
                             int lag,
                             LabBelief *belief);
