/* The plan of each day's Daily Heist. It has one short run of each game, called a leg, and one
 * twist for them all. The plan follows from the date alone.
 *
 * A day is counted from 1970-01-01 in UTC. */
#pragma once

#include "core/gk-rules.h"

#define GK_NO_DAY 0
#define GK_FIRST_DAY 10957  /* 2000-01-01 */
#define GK_LAST_DAY 2932896 /* 9999-12-31 */

#define GK_LEG_LEVELS 3

/* What a leg adds to the heist if its score equals its par. */
#define GK_PAR_POINTS 1000

/* The rows of gk_twists. The days take them in this order. */
typedef enum
{
  GK_NO_TWIST,
  GK_TWIST_EGGSHELLS,
  GK_TWIST_CLOCK,
  GK_TWIST_GOLD_RUSH,
  GK_TWIST_BOUNTY,
  GK_TWIST_ALERT,
  GK_TWIST_TIPTOE,
  GK_TWIST_QUICKSILVER,
  GK_TWIST_LONG_FUSE,
  GK_TWIST_BULL,
  GK_TWIST_SHORT_FUSE,
  GK_TWIST_TRICKS,
  GK_TWIST_DANGER,
  GK_N_TWISTS,
} GkTwist;

/* What every game says of a twist. Its own row for the twist begins with this. */
typedef struct
{
  const char *text; /* what changes, marked with N_() */
  int par_percent;  /* of the place's par */
} GkTwistEffect;

/* For a game that has a leg in the heist. A change to any of this needs a higher rules version. */
struct GkDailyRules
{
  const GkContentTable *places; /* a leg plays the last levels of one of the first `n_places` */
  int n_places;
  int levels_per_place;
  const int *pars; /* for each of those places */
  const GkTwistEffect *(*get_effect) (GkTwist twist);
};

/* What a game's state keeps of its leg. It is all zero in any other run. */
typedef struct
{
  GkTwist twist;
  int last_level; /* clearing it wins the run */
} GkLeg;

extern const GkContentTable gk_twists;

/* The day that has the Unix time @seconds, within the first and the last. */
int gk_day_from_time (gint64 seconds);

/* The start of @day. The caller owns it. */
GDateTime *gk_day_to_date (int day);

/* These write and read a date such as "2027-01-31". The second returns GK_NO_DAY for any other
 * text. */
char *gk_day_to_text (int day);
int gk_day_from_text (const char *text);

GkTwist gk_day_get_twist (int day);
const GkEntry *gk_day_get_twist_entry (int day);

/* The setup of @day's leg in the game of @rules, which has GkDailyRules. */
GkSetup gk_day_get_setup (int day, const GkRules *rules);

GkLeg gk_setup_get_leg (const GkSetup *setup);

/* These are for the setup of a leg. */
const GkEntry *gk_leg_get_place (const GkSetup *setup);
int gk_leg_get_par (const GkSetup *setup);

/* What @score in the leg adds to the heist. */
int gk_leg_get_points (const GkSetup *setup, int score);

/* @value with @extra_percent of it added, as twists' tables have their numbers. */
static inline int
gk_add_percent (int value, int extra_percent)
{
  return (int) ((gint64) value * (100 + extra_percent) / 100);
}

/* These do nothing for a run that is not a leg. */
void gk_write_leg (JsonObject *state, GkLeg leg);
GkLeg gk_read_leg (GkReader *reader, JsonObject *state, int n_levels);
