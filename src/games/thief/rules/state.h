/* The state of a run of Jewel Thief, which is plain data, and its score. */
#pragma once

#include "core/gk-rules.h"
#include "games/thief/content/options.h"
#include "games/thief/content/twists.h"
#include "games/thief/rules/geometry.h"

#define THIEF_MAX_GUARDS 160
#define THIEF_MAX_GEMS 64
#define THIEF_MAX_SHOTS 64
/* The limit of each part of the score. Reaching it would take hours on a very easy custom
 * difficulty. */
#define THIEF_MAX_POINTS 99999999
/* This stage repeats when it is cleared. No real run gets near it. */
#define THIEF_MAX_STAGE 999

/* The thief's sprite is about 20 pixels in radius, and a gem's 14. */
#define THIEF_RADIUS THIEF_PX (13)
#define THIEF_GEM_REACH THIEF_PX (34)

/* While play is frozen, a ring is shown round the thief. Resting the pointer in it resumes play. */
#define THIEF_RING_RADIUS THIEF_PX (36)
/* How long the pointer must stay in the ring, so that just passing over it does not resume play. */
#define THIEF_RING_TICKS 12
/* After that, in the middle of a stage, the arena is shown for this long before it moves. */
#define THIEF_COUNTDOWN_TICKS 54

#define THIEF_SAFE_TICKS (2 * THIEF_TICK_HZ)
/* The pause between a stage's last gem and the next stage. */
#define THIEF_INTERMISSION_TICKS 80
/* A wave of gems takes this long to fall. */
#define THIEF_DROP_TICKS 40
/* How long a chain lasts at its start. Each multiple shortens that. */
#define THIEF_CHAIN_TICKS THIEF_TICK_HZ

/* The near misses that fill the meter, and how long the Daring that it buys lasts. */
#define THIEF_FULL_METER 4
#define THIEF_DARING_TICKS (3 * THIEF_TICK_HZ)

/* Play can be stopped this often on a stage before further points are discounted. */
#define THIEF_CHEAP_STOPS 3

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
  THIEF_EVENT_CHAIN_LOST, /* value: the multiplier that it had */
  THIEF_EVENT_METER_FULL,
  THIEF_EVENT_DARING,
  THIEF_EVENT_POCKET,  /* value: the points */
  THIEF_EVENT_CHANGED, /* a guard has become another kind */
  THIEF_EVENT_WIND_UP, /* of a boss */
  THIEF_EVENT_ATTACK,
  THIEF_EVENT_SNATCHED, /* the great jewel, but not for the last time. value: the points */
  THIEF_EVENT_JEWEL,    /* value: the points */
  THIEF_N_EVENTS,
} ThiefEventKind;

/* The progress of a near miss. Each guard gives at most one in a wave. */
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
  int speed;           /* before ThiefGuardKind.speed_percent */
  int phase;           /* ticks into its kind's cycle */
  int wait_ticks;      /* until it sets off from its post */
  ThiefPoint post;     /* where it starts the stage */
  gboolean is_new;     /* announced, but not yet active */
  gboolean is_aside;   /* it takes no part in this vault */
  gboolean is_dazed;   /* harmless until the thief is clear of it */
  gboolean is_robbed;  /* its pocket has been picked on this stage */
  ThiefNearMiss near_miss;
} ThiefGuard;

/* The boss of a vault. */
typedef struct
{
  int grip; /* how many more times its jewel must be snatched; 0 if there is no boss */
  ThiefPoint at;
  ThiefPoint from, target; /* of its current move. The dropped jewel lies at the target */
  int move;                /* the index in its pattern */
  int tick;                /* ticks into that move */
  int n_moves;             /* made so far */
  gboolean is_dazed;       /* harmless until the thief is clear of it */
} ThiefBoss;

/* Something that a boss has thrown or dropped. */
typedef struct
{
  int kind; /* a ThiefHazardKind */
  ThiefPoint at, velocity;
  int wait_ticks; /* until it moves and hurts */
  int life_ticks; /* 0 for a free slot */
} ThiefShot;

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
  GkLeg leg;
  int difficulty;
  ThiefTuning tuning;
  int stage;
  int lives;
  int hits;
  int stage_hits;
  const GkEntry *cause; /* of the last hit */
  int score[THIEF_N_SCORE_PARTS];

  int tick;               /* ticks since the stage began */
  int intermission_ticks; /* ticks left until the next stage; 0 during a stage */
  int waves_left;         /* after the one on the floor */
  int drop_ticks;         /* left until that one has landed */
  int wave_ticks;         /* since it landed */
  gboolean is_choosing;   /* between the victory and endless stages */
  gboolean has_won;

  int safe_ticks;   /* left until the thief can be hit again */
  int chain;        /* gems taken in quick succession */
  int chain_ticks;  /* left until the chain ends */
  int meter;        /* near misses towards Daring */
  int daring_ticks; /* left of Daring */
  int n_stops;      /* of play on this stage */
  int discount;     /* the percentage that too many stops have taken off all further points */

  ThiefPoint at;    /* the thief's position */
  gboolean frozen;  /* until the pointer is in the ring, or a key is pressed */
  int ring_ticks;   /* how long the pointer has been in the ring, or the keys have counted down */
  gboolean by_keys; /* the keys or a stick are in control, not the pointer */
  int key_ticks;    /* how long a key has been held, up to the time to reach full speed */

  int n_guards;
  ThiefGuard guards[THIEF_MAX_GUARDS];
  int n_gems;
  ThiefGem gems[THIEF_MAX_GEMS];
  ThiefBoss boss;
  ThiefShot shots[THIEF_MAX_SHOTS];
} Thief;

int thief_get_score (const Thief *game);

/* Of the wave that is on the floor. */
int thief_count_gems_left (const Thief *game);

/* Whether the stage's last gem, and any great jewel, have been taken. */
gboolean thief_stage_is_done (const Thief *game);

/* The bonus for clearing the stage without a hit, or 0 if there has been a hit. */
int thief_get_clean_points (const Thief *game);

/* What @points in @part of the score are worth, under the run's twist and after its discount. */
int thief_get_worth (const Thief *game, ThiefScorePart part, int points);

/* Adds the worth of @points to the score, and gives any extra life that this earns. Returns what it
 * added. @events may be NULL. */
int thief_award (Thief *game, ThiefScorePart part, int points, GArray *events);

static inline const ThiefTwist *
thief_get_twist (const Thief *game)
{
  return thief_twist (game->leg.twist);
}

static inline void
thief_emit (GArray *events, ThiefEventKind kind, ThiefPoint where, int value)
{
  gk_emit (events, kind, where.x, where.y, value);
}
