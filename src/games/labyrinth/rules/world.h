/* Everything in a level that moves, as plain data that the solver can copy. */
#pragma once

#include "core/gk-rules.h"
#include "games/labyrinth/content/perks.h"
#include "games/labyrinth/content/twists.h"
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
#define LAB_DASH_CYCLE_TICKS (5 * LAB_TICK_HZ)
#define LAB_MAX_MULTIPLIER 5
#define LAB_TREASURES_PER_MULTIPLE 5
#define LAB_MAX_STREAK ((LAB_MAX_MULTIPLIER - 1) * LAB_TREASURES_PER_MULTIPLE)

/* The cells of a trail. The oldest has cooled, and does not hurt. */
#define LAB_TRAIL_CELLS 4

/* Stands for the gloom where an enemy's kind is expected. */
#define LAB_GLOOM (-1)

/* The values of GkEvent.kind. An event's x and y are a LabPoint, and its subject is the points
 * that it earns. */
typedef enum
{
  LAB_EVENT_PICKUP, /* value: the item */
  LAB_EVENT_HIT,    /* value: the enemy's kind, or LAB_GLOOM */
  LAB_EVENT_UNLOCKED,
  LAB_EVENT_LOCKED, /* the hero tried a locked door */
  LAB_EVENT_NOISE,
  LAB_EVENT_TELEPORTED, /* once for each end */
  LAB_EVENT_NOTICED,    /* an enemy began its warning */
  LAB_EVENT_DAZED,      /* a charge ended */
  LAB_EVENT_ESCAPED,
  LAB_EVENT_CAUGHT, /* value: the enemy's kind */
  LAB_EVENT_ALARM,
  LAB_EVENT_MULTIPLIED, /* value: the new, higher multiplier */
  LAB_EVENT_STOLEN,     /* value: the item */
  LAB_EVENT_TRICKED,    /* a keeper fell into a trap; value: its kind */
  LAB_EVENT_DASHED,
  LAB_EVENT_CHECKPOINT,
  LAB_EVENT_CHOSE, /* value: the perk */
  LAB_N_EVENTS,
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
  LAB_FLEEING, /* it can be caught */
  LAB_STUNNED, /* a keeper in a trap, which is harmless */
  LAB_AWAY,    /* caught, and back at its home when the timer runs out */
  LAB_GONE,    /* for good */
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
  int blind_steps;   /* that it has run on since it lost the hero */
  int loot;          /* the index of the pickup that it has stolen, plus 1 */
  int trail[LAB_TRAIL_CELLS]; /* the cells that it has left, the latest first; 0 for none */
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
  guint64 taken[LAB_MAX_PICKUPS / 64]; /* a bit for each pickup */
  int perks;                           /* a bit for each LabPerk */
  GkTwist twist;
  int streak;       /* the treasure that counts towards the multiplier */
  int streak_ticks; /* left until the multiplier falls */
  int fright_ticks; /* left of the moonstone */
  int catches;      /* with this moonstone */
  int dash_ticks;   /* left until the hero can dash again */
  int gloom_ticks;  /* for which the gloom has spread */
  gboolean alarm;
  gboolean has_woken; /* a sleeper */
  int departure;      /* the teleporter that the hero left by in this tick, or 0; not saved */
  LabSound noise;
  LabSound decoy;
  LabEnemy enemies[LAB_MAX_ENEMIES];
} LabWorld;

static inline gboolean
lab_world_has_taken (const LabWorld *world, int pickup)
{
  return (world->taken[pickup / 64] >> pickup % 64 & 1) != 0;
}

static inline void
lab_world_mark_taken (LabWorld *world, int pickup)
{
  world->taken[pickup / 64] |= G_GUINT64_CONSTANT (1) << pickup % 64;
}

static inline gboolean
lab_world_has_perk (const LabWorld *world, LabPerk perk)
{
  return (world->perks >> perk & 1) != 0;
}

/* Whether @pickup still lies on its cell: it has not been taken or stolen, and is not a trap. */
gboolean lab_world_has_lying (const LabWorld *world, const LabMaze *maze, int pickup);

/* Whether @cell is a trap that the keeper has not fallen into yet. */
gboolean lab_world_has_trap (const LabWorld *world, const LabMaze *maze, int cell);

/* A bit for each key that the hero has. */
int lab_world_get_keys (const LabWorld *world, const LabMaze *maze);
gboolean lab_world_is_unlocked (const LabWorld *world, const LabMaze *maze);
gboolean lab_world_has_escaped (const LabWorld *world, const LabMaze *maze);

/* Ticks since the gate on @cell last opened. */
int lab_world_get_gate_phase (const LabWorld *world, int cell);

/* A gate that a keeper has been caught in stays open. */
gboolean lab_world_is_gate_broken (const LabWorld *world, const LabMaze *maze, int cell);
gboolean lab_world_is_gate_shut (const LabWorld *world, const LabMaze *maze, int cell);

int lab_world_get_multiplier (const LabWorld *world);

/* How long the multiplier's clock and the moonstone last, how soon the hero can dash again, and how
 * far they see in the dark. */
int lab_world_get_full_streak_ticks (const LabWorld *world);
int lab_world_get_full_fright_ticks (const LabWorld *world);
int lab_world_get_full_dash_ticks (const LabWorld *world);
int lab_world_get_lamp_cells (const LabWorld *world);

/* The ticks until the gloom reaches @cell, which are 0 or less once it has. G_MAXINT if it never
 * will. */
int lab_world_get_ticks_to_gloom (const LabWorld *world, const LabMaze *maze, int cell);

/* Draws the gloom well back from @cell. */
void lab_world_push_gloom_back (LabWorld *world, const LabMaze *maze, int cell);

/* Whether a step onto @cell makes a noise. */
gboolean lab_world_is_loud (const LabWorld *world, const LabMaze *maze, int cell);

/* Whether the hero has what it takes to open @cell, if that is a lock or the exit. */
gboolean lab_world_opens (const LabWorld *world, const LabMaze *maze, int cell);

/* Whether the hero could step from @cell now. */
gboolean
lab_world_lets_pass (const LabWorld *world, const LabMaze *maze, int cell, GkDirection direction);

static inline void
lab_emit (GArray *events, LabEventKind kind, LabPoint where, int value)
{
  gk_emit (events, kind, where.x, where.y, value);
}

static inline void
lab_emit_points (GArray *events, LabEventKind kind, LabPoint where, int value, int points)
{
  lab_emit (events, kind, where, value);
  if (events != NULL)
    g_array_index (events, GkEvent, events->len - 1).subject = points;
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
