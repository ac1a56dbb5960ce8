/* Trophies: the rows of GkRules.trophies, which say what a run has to do. They only watch a run,
 * and are no part of its state.
 *
 * Progress towards a trophy is a set of marks, one in each bit of an int, and the trophy is earned
 * with `goal` of them. So the progress of several runs is put together with a bitwise or. */
#pragma once

#include "core/gk-rules.h"

#define GK_MAX_TROPHIES 24
#define GK_MAX_MARKS 31

/* Something in a step that may matter to one player's trophy. */
typedef struct
{
  const GkState *state; /* after the whole step */
  const GkInput *input;
  const GkEvent *first_event; /* of the step, so that a test can look at what led to `event` */
  const GkEvent *event;       /* NULL for the end of the step */
  int player;
} GkOccasion;

/* The occasions that something happens on. With no `kinds`, `test` is asked at the end of each
 * step. With neither, it never happens. */
typedef struct
{
  guint64 kinds; /* a GK_ON() for each kind of event */
  gboolean (*test) (const GkOccasion *occasion);
} GkTrigger;

#define GK_ON(kind) (G_GUINT64_CONSTANT (1) << (kind))

/* How far a run has got, as far as its stored score tells. */
typedef struct
{
  int level;
  int points;
  gboolean won;
  gboolean never_restarted; /* from a checkpoint */
  int tier;
  int board; /* the value of the GK_OPTION_BOARD */
} GkRunFacts;

/* How long a trophy's count lasts before it starts again. */
typedef enum
{
  GK_PER_RUN,
  GK_PER_LEVEL,
  GK_PER_STEP,
} GkTrophySpan;

/* One trophy. One without `counts` is earned by its `needs` alone, so a stored score proves it. */
typedef struct
{
  GkEntry entry;
  const char *hint; /* marked with N_() */
  int goal;
  GkRunFacts needs; /* the least of each, before anything counts */
  GkTrigger counts;
  GkTrigger spoils; /* nothing more counts until the count starts again */
  GkTrigger resets; /* starts the count again, as the end of the span does */
  GkTrophySpan span;

  /* These two make a collection, in which each different thing is a mark, in whichever run. Marks
   * are stored, so a thing must keep its number, which is below GK_MAX_MARKS. */
  gboolean collects_picks; /* the things are the values of the GK_OPTION_PICK */
  int (*identify) (const GkOccasion *occasion);
} GkTrophy;

/* One player's progress in one run. */
typedef struct
{
  const GkRules *rules; /* for one player */
  int progress[GK_MAX_TROPHIES];
} GkTrophyProgress;

/* The entry of a trophy whose picture is data/GAME/trophies/ID.svg. */
/* clang-format off */
#define GK_TROPHY_ENTRY(game, id, name, description) \
  { id, name, description, .sprite = { game "/trophies/" id } }
/* clang-format on */

/* 0 in a game without trophies. */
int gk_trophy_count (const GkRules *rules);
const GkTrophy *gk_trophy_get (const GkRules *rules, int index);

/* Whether its marks add up over runs. Those of any other trophy are the best count of one run. */
gboolean gk_trophy_is_collection (const GkTrophy *trophy);

/* How many of the goal's marks @progress has. */
int gk_trophy_count_marks (const GkTrophy *trophy, int progress);
gboolean gk_trophy_is_earned (const GkTrophy *trophy, int progress);

/* The facts that are known from the start of a run. */
GkRunFacts gk_run_facts_new (const GkSetup *setup);
gboolean gk_run_facts_meet (const GkRunFacts *facts, const GkRunFacts *needs);

/* The progress that @facts alone prove, for a player whose pick has the value @pick. */
int gk_trophy_prove (const GkTrophy *trophy, const GkRunFacts *facts, int pick);

gboolean gk_trigger_is_set (const GkTrigger *trigger);
gboolean gk_trigger_fires (const GkTrigger *trigger, const GkOccasion *occasion);
