/* The state of a run of Jewel Thief, which is plain data, and its score. */
#pragma once

#include "core/gk-rules.h"
#include "games/thief/content/options.h"
#include "games/thief/content/tables.h"
#include "games/thief/rules/geometry.h"

#define THIEF_MAX_GUARDS 160
#define THIEF_MAX_GEMS 32
/* The limit of each part of the score. Reaching it would take hours on a very easy custom
 * difficulty. */
#define THIEF_MAX_POINTS 99999999
/* This stage repeats when it is cleared. No real run gets near it. */
#define THIEF_MAX_STAGE 999

/* The thief's sprite is about 20 pixels in radius, and a gem's 17. */
#define THIEF_RADIUS THIEF_PX (13)
#define THIEF_GEM_REACH THIEF_PX (40)

/* While play is frozen, a ring is shown round the thief. Resting the pointer in it resumes play. */
#define THIEF_RING_RADIUS THIEF_PX (36)
/* How long the pointer must stay in the ring, so that just passing over it does not resume play. */
#define THIEF_RING_TICKS 12

#define THIEF_SAFE_TICKS (2 * THIEF_TICK_HZ)
/* The pause between a stage's last gem and the next stage. */
#define THIEF_INTERMISSION_TICKS 80
#define THIEF_CHAIN_TICKS THIEF_TICK_HZ

/* GkInput.command. Without one, the keys move the thief. With or without one, GkInput.value is TRUE
 * if play has been interrupted since the last step. */
typedef enum
{
  THIEF_POINT = GK_FIRST_OWN_COMMAND, /* x and y: where the pointer is */
  THIEF_STEER,                        /* x and y: how far a stick is pushed, in percent */
} ThiefCommand;

/* The values of GkEvent.kind. An event's x and y are a ThiefPoint. */
typedef enum
{
  THIEF_EVENT_GEM,    /* value: its kind */
  THIEF_EVENT_POINTS, /* value: the points for the gem just taken */
  THIEF_EVENT_CHAIN,  /* value: the new multiplier */
  THIEF_EVENT_FADED,
  THIEF_EVENT_NEAR_MISS, /* value: the points */
  THIEF_EVENT_HIT,
  THIEF_EVENT_ARRIVED, /* a new guard */
  THIEF_EVENT_EXTRA_LIFE,
  THIEF_EVENT_CLEARED,
} ThiefEventKind;

/* The progress of a near miss. Each guard gives at most one on a stage. */
typedef enum
{
  THIEF_NEAR_MISS_NONE,
  THIEF_NEAR_MISS_BEGUN,
  THIEF_NEAR_MISS_SCORED,
} ThiefNearMiss;

/* One guard in the arena. */
typedef struct
{
  int kind;
  ThiefPoint at;
  ThiefPoint velocity; /* the base velocity, which ThiefGuardKind.stride modifies */
  int speed;
  int phase;       /* ticks into its kind's cycle */
  int wait_ticks;  /* until it moves and hurts */
  gboolean is_new; /* announced, but not yet active */
  ThiefNearMiss near_miss;
} ThiefGuard;

/* One gem in the arena. */
typedef struct
{
  int kind;
  ThiefPoint at;
  gboolean taken;
} ThiefGem;

/* A run of Jewel Thief: the GkState of thief_rules. */
typedef struct
{
  guint64 seed;
  int difficulty;
  ThiefTuning tuning;
  int stage;
  int lives;
  int hits;
  int stage_hits;
  int last_guard; /* the kind that hit last, or -1 for the border */
  int score[THIEF_N_SCORE_PARTS];

  int tick;               /* ticks since the stage began */
  int intermission_ticks; /* ticks left until the next stage; 0 during a stage */
  int safe_ticks;         /* left until the thief can be hit again */
  int chain;              /* gems taken in quick succession */
  int chain_ticks;        /* left until the chain ends */

  ThiefPoint at;    /* the thief's position */
  gboolean frozen;  /* until the pointer is in the ring, or a key is pressed */
  int ring_ticks;   /* how long the pointer has been in the ring */
  gboolean by_keys; /* the keys or a stick are in control, not the pointer */
  int key_ticks;    /* how long a key has been held, up to the time to reach full speed */

  int n_guards;
  ThiefGuard guards[THIEF_MAX_GUARDS];
  int n_gems;
  ThiefGem gems[THIEF_MAX_GEMS];
} Thief;

int thief_get_score (const Thief *game);
int thief_get_multiplier (const Thief *game);
int thief_count_gems_left (const Thief *game);

/* The bonus for clearing the stage without a hit, or 0 if there has been a hit. */
int thief_get_clean_points (const Thief *game);

/* Adds to the score, and gives any extra life that this earns. @events may be NULL. */
void thief_award (Thief *game, ThiefScorePart part, int points, GArray *events);

static inline void
thief_emit (GArray *events, ThiefEventKind kind, ThiefPoint where, int value)
{
  gk_emit (events, kind, where.x, where.y, value);
}
