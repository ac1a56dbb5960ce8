/* Plays whole moves on a copy of the world, and tells whether they keep a margin from all harm.
 *
 * A move is one step or one wait, of LAB_HERO_TICKS_PER_CELL ticks. A margin is in ticks: the hero
 * is never at a place within that time before or after an enemy is there. */
#pragma once

#include "games/labyrinth/rules/world.h"

/* This is also the margin of a level's solution. */
#define LAB_MAX_MARGIN_TICKS (LAB_TICK_HZ / 2)

#define LAB_NOTHING (-2)

/* Someone's positions in the latest ticks, as a ring buffer indexed by tick. A position takes half
 * the space of a LabPoint, since every node of a search holds many. */
typedef struct
{
  gint16 x[LAB_MAX_MARGIN_TICKS + 1], y[LAB_MAX_MARGIN_TICKS + 1];
} LabTrack;

/* A world, and where everyone has been. */
typedef struct
{
  LabWorld world;
  LabTrack hero;
  LabTrack enemies[LAB_MAX_ENEMIES];
} LabTrace;

void lab_trace_init (LabTrace *self, const LabWorld *world, const LabMaze *maze);

/* The bytes of a trace that are in use in @maze. A copy needs no more. */
gsize lab_trace_get_size (const LabMaze *maze);

/* Whether @move is possible, and would not enter a gate that is about to shut. */
gboolean
lab_trace_can_move (const LabTrace *self, const LabMaze *maze, GkDirection move, int margin);

/* Returns what came within @margin: the index of an enemy, LAB_GLOOM or LAB_NOTHING. The move is
 * played to its end only in the last case. */
int lab_trace_play_move (LabTrace *self, const LabMaze *maze, GkDirection move, int margin);

/* The same for a hero who is between two cells, up to the next centre. @pressed may turn them back.
 */
int lab_trace_finish_step (LabTrace *self, const LabMaze *maze, GkDirection pressed, int margin);
