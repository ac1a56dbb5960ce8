/* Everything in a level that moves. A world is plain data, so a search can copy it and try ahead.
 */
#pragma once

#include "core/gk-rules.h"
#include "games/labyrinth/rules/maze.h"

#define LAB_TICK_HZ 60

/* Positions are measured in these, with a cell's centre at a multiple. */
#define LAB_CELL_UNITS 240

/* Smaller than the sprites, so that what looks like a near miss is one. */
#define LAB_TOUCH_UNITS 140

/* 200 ms. A press is remembered until the next cell's centre, so this is also how early a turn
 * may be pressed, and how long a tap may last and still be one cell. */
#define LAB_HERO_TICKS_PER_CELL 12

#define LAB_SAFE_TICKS (2 * LAB_TICK_HZ)
#define LAB_DECOY_TICKS (5 * LAB_TICK_HZ)
#define LAB_GATE_OPEN_TICKS 108
#define LAB_GATE_CYCLE_TICKS 216

typedef enum
{
  LAB_EVENT_PICKUP, /* value: the item */
  LAB_EVENT_HIT,    /* value: the enemy's kind */
  LAB_EVENT_UNLOCKED,
  LAB_EVENT_RATTLED, /* the hero tried a locked door */
  LAB_EVENT_NOISE,
  LAB_EVENT_TELEPORTED, /* once for each end */
  LAB_EVENT_NOTICED,
  LAB_EVENT_DAZED,
  LAB_EVENT_ESCAPED,
} LabEventKind;

typedef struct
{
  int x, y;
} LabPoint;

/* Someone on @cell, or on the way from it to the next one. */
typedef struct
{
  int cell;
  GkDirection heading;
  int progress; /* ticks since leaving */
  int duration; /* ticks that the step takes; 0 when standing */
} LabMover;

typedef enum
{
  LAB_CALM,
  LAB_TURNING, /* at the end of a beat */
  LAB_WARNING, /* showing the sign that comes before every hunt */
  LAB_HUNTING,
  LAB_RESTING,
} LabMood;

typedef struct
{
  LabMover mover;
  LabMood mood;
  int timer;       /* ticks left of the mood; when calm, until it pays attention again */
  int target;      /* where it is hunting */
  GkDirection aim; /* which way the hero was when it noticed */
  gboolean lured;  /* after a sound rather than the hero */
  gboolean homeward;
} LabEnemy;

typedef struct
{
  int cell;
  int ticks_left;
} LabSound;

typedef struct
{
  int tick;
  LabMover hero;
  GkDirection wish; /* a press that has not been used yet */
  int safe_ticks;
  int decoys;
  guint64 taken; /* a bit for each pickup */
  LabSound noise;
  LabSound decoy;
  LabEnemy enemies[LAB_MAX_ENEMIES];
} LabWorld;

void lab_world_init (LabWorld *world, const LabMaze *maze);

/* Runs one tick. @events may be NULL. */
void lab_world_step (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events);

gboolean lab_world_has_taken (const LabWorld *world, int pickup);

/* A bit for each key that the hero has. */
int lab_world_get_keys (const LabWorld *world, const LabMaze *maze);
gboolean lab_world_is_unlocked (const LabWorld *world, const LabMaze *maze);
gboolean lab_world_has_escaped (const LabWorld *world, const LabMaze *maze);

/* How far the gate on @cell is into its cycle, which begins as it opens. */
int lab_world_get_gate_phase (const LabWorld *world, int cell);

/* Whether the hero could step from @cell now. */
gboolean
lab_world_lets_pass (const LabWorld *world, const LabMaze *maze, int cell, GkDirection direction);

static inline void
lab_emit (GArray *events, LabEventKind kind, LabPoint where, int value)
{
  gk_emit (events, kind, where.x, where.y, value);
}

static inline LabPoint
lab_centre (int cell)
{
  return (LabPoint) { lab_x (cell) * LAB_CELL_UNITS, lab_y (cell) * LAB_CELL_UNITS };
}

static inline int
lab_gap (LabPoint a, LabPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static inline LabPoint
lab_mover_get_position (const LabMover *mover)
{
  LabPoint point = lab_centre (mover->cell);
  int along = mover->duration > 0 ? LAB_CELL_UNITS * mover->progress / mover->duration : 0;

  point.x += gk_direction_dx (mover->heading) * along;
  point.y += gk_direction_dy (mover->heading) * along;
  return point;
}

static inline int
lab_mover_get_nearest_cell (const LabMover *mover)
{
  return 2 * mover->progress > mover->duration ? lab_beside (mover->cell, mover->heading)
                                               : mover->cell;
}

static inline void
lab_mover_set_off (LabMover *mover, GkDirection heading, int duration)
{
  *mover = (LabMover) { mover->cell, heading, 0, duration };
}

/* Moves on by one tick, and returns whether that was the end of a step. */
static inline gboolean
lab_mover_advance (LabMover *mover)
{
  if (mover->duration == 0 || ++mover->progress < mover->duration)
    return FALSE;
  *mover = (LabMover) { lab_beside (mover->cell, mover->heading), mover->heading, 0, 0 };
  return TRUE;
}
