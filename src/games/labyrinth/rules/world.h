/* Everything in a level that moves, as plain data that the solver can copy. */
#pragma once

#include "core/gk-rules.h"
#include "games/labyrinth/rules/maze.h"

#define LAB_TICK_HZ 60

/* Position units per cell. The centre of a cell is at a multiple of this. */
#define LAB_CELL_UNITS 240

/* The collision distance. It is smaller than the sprites, so what looks like a near miss is not a
 * hit. */
#define LAB_TOUCH_UNITS 140

/* 200 ms. A press is remembered until the next cell's centre, so this is also how early a turn
 * may be pressed, and how long a tap may last and still be one cell. */
#define LAB_HERO_TICKS_PER_CELL 12

#define LAB_SAFE_TICKS (2 * LAB_TICK_HZ)
#define LAB_DECOY_TICKS (5 * LAB_TICK_HZ)
#define LAB_GATE_OPEN_TICKS 108
#define LAB_GATE_CYCLE_TICKS 216

/* The values of GkEvent.kind. An event's x and y are a LabPoint. */
typedef enum
{
  LAB_EVENT_PICKUP, /* value: the item */
  LAB_EVENT_HIT,    /* value: the enemy's kind */
  LAB_EVENT_UNLOCKED,
  LAB_EVENT_LOCKED, /* the hero tried a locked door */
  LAB_EVENT_NOISE,
  LAB_EVENT_TELEPORTED, /* once for each end */
  LAB_EVENT_NOTICED,    /* an enemy began its warning */
  LAB_EVENT_DAZED,      /* a charge ended */
  LAB_EVENT_ESCAPED,
} LabEventKind;

/* A position, with LAB_CELL_UNITS to a cell. */
typedef struct
{
  int x, y;
} LabPoint;

/* The hero or an enemy, standing on @cell or moving from it to the next one. */
typedef struct
{
  int cell;
  GkDirection heading;
  int progress; /* ticks since leaving */
  int duration; /* ticks that the step takes; 0 when standing */
} LabMover;

/* The states of an enemy's AI. */
typedef enum
{
  LAB_CALM,
  LAB_TURNING, /* at the end of a patrol */
  LAB_WARNING, /* showing the sign that comes before every hunt */
  LAB_HUNTING,
  LAB_RESTING,
} LabEnemyState;

/* The part of an enemy that changes during play. */
typedef struct
{
  LabMover mover;
  LabEnemyState state;
  int timer;         /* ticks left in this state; when calm, until it can notice things again */
  int target;        /* where it is hunting */
  GkDirection aim;   /* the direction of the hero or the sound when it noticed them */
  gboolean lured;    /* its target is a sound, not the hero */
  gboolean homeward; /* patrolling towards its home cell */
} LabEnemy;

/* A noise or a dropped decoy, which enemies can hear while @ticks_left is above 0. */
typedef struct
{
  int cell;
  int ticks_left;
} LabSound;

/* The hero, the enemies, and what has been taken and dropped. */
typedef struct
{
  int tick;
  LabMover hero;
  GkDirection buffered_press; /* a press that has not been used yet */
  int safe_ticks;             /* left until the hero can be hit again */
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

/* Ticks since the gate on @cell last opened. */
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

/* The Manhattan distance. */
static inline int
lab_point_distance (LabPoint a, LabPoint b)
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
  return 2 * mover->progress > mover->duration ? lab_neighbour (mover->cell, mover->heading)
                                               : mover->cell;
}

static inline void
lab_mover_start_step (LabMover *mover, GkDirection heading, int duration)
{
  *mover = (LabMover) { mover->cell, heading, 0, duration };
}

/* Advances by one tick, and returns whether that completed a step. */
static inline gboolean
lab_mover_advance (LabMover *mover)
{
  if (mover->duration == 0 || ++mover->progress < mover->duration)
    return FALSE;
  *mover = (LabMover) { lab_neighbour (mover->cell, mover->heading), mover->heading, 0, 0 };
  return TRUE;
}
