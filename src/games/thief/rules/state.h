/* The state of a run of Jewel Thief, which is plain data, and its score. */
#pragma once

#include "core/gk-rules.h"
#include "games/thief/content/options.h"
#include "games/thief/content/tables.h"
#include "games/thief/rules/geometry.h"

#define THIEF_MAX_GUARDS 160
#define THIEF_MAX_GEMS 32
/* Of each part of the score. Only hours on a very gentle custom difficulty would get there. */
#define THIEF_MAX_POINTS 99999999
/* No stage follows this one but itself. Nobody gets near it. */
#define THIEF_MAX_STAGE 999

/* The thief's sprite is about 20 pixels in radius, and a gem's 17. */
#define THIEF_RADIUS THIEF_PX (13)
#define THIEF_GEM_REACH THIEF_PX (40)

#define THIEF_RING_RADIUS THIEF_PX (36)
/* So that a pointer on its way past the ring does not start the play. */
#define THIEF_RING_TICKS 12

#define THIEF_SAFE_TICKS (2 * THIEF_TICK_HZ)
#define THIEF_BEAT_TICKS 80
#define THIEF_CHAIN_TICKS THIEF_TICK_HZ

/* GkInput.command. Without one, the keys move the thief. With or without one, GkInput.value is TRUE
 * if play has been interrupted since the last step. */
typedef enum
{
  THIEF_POINT = GK_FIRST_OWN_COMMAND, /* x and y: where the pointer is */
  THIEF_STEER,                        /* x and y: how far a stick is pushed, in percent */
} ThiefCommand;

typedef enum
{
  THIEF_EVENT_GEM,    /* value: its kind */
  THIEF_EVENT_POINTS, /* for that gem */
  THIEF_EVENT_CHAIN,  /* value: the new multiplier */
  THIEF_EVENT_FADED,
  THIEF_EVENT_NEAR_MISS, /* value: the points */
  THIEF_EVENT_HIT,
  THIEF_EVENT_ARRIVED, /* a new guard */
  THIEF_EVENT_EXTRA_LIFE,
  THIEF_EVENT_CLEARED,
} ThiefEventKind;

/* How far a guard is towards giving its near miss of the stage. */
typedef enum
{
  THIEF_UNMET,
  THIEF_BRUSHING,
  THIEF_MISSED,
} ThiefBrush;

typedef struct
{
  int kind;
  ThiefPoint at;
  ThiefPoint velocity; /* before its kind has had a say */
  int speed;
  int phase;       /* ticks into its kind's cycle */
  int wait_ticks;  /* until it moves and hurts */
  gboolean is_new; /* only announced so far */
  ThiefBrush brush;
} ThiefGuard;

typedef struct
{
  int kind;
  ThiefPoint at;
  gboolean taken;
} ThiefGem;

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

  int tick;       /* of the stage */
  int beat_ticks; /* left of the beat after a stage's last gem */
  int safe_ticks;
  int chain; /* gems taken in quick succession */
  int chain_ticks;

  ThiefPoint at;
  gboolean frozen; /* until the pointer is in the ring, or a key is pressed */
  int ring_ticks;
  gboolean by_keys;
  int key_ticks; /* how long the keys have been moving the thief, until that is at full speed */

  int n_guards;
  ThiefGuard guards[THIEF_MAX_GUARDS];
  int n_gems;
  ThiefGem gems[THIEF_MAX_GEMS];
} Thief;

int thief_get_score (const Thief *game);
int thief_get_multiplier (const Thief *game);
int thief_count_gems_left (const Thief *game);

/* What the stage earns for being clean, as it stands. */
int thief_get_clean_points (const Thief *game);

/* Adds to the score, which may earn a life. */
void thief_award (Thief *game, ThiefScorePart part, int points, GArray *events);

static inline void
thief_emit (GArray *events, ThiefEventKind kind, ThiefPoint where, int value)
{
  gk_emit (events, kind, where.x, where.y, value);
}
