#include "games/thief/content/twists.h"

#include <glib/gi18n.h>

/* clang-format off */
#define GEMS(percent) [THIEF_SCORE_GEMS] = (percent), [THIEF_SCORE_CHAINS] = (percent)

static const ThiefTwist twists[GK_N_TWISTS] = {
  [GK_TWIST_EGGSHELLS] = {
    { N_ ("You have two hearts, and the getaway scores five times as much."), 90 },
    .score_percent = { [THIEF_SCORE_GETAWAY] = 400 }, .lives = -2,
  },
  [GK_TWIST_CLOCK] = {
    { N_ ("Gems are worth five times as much as they land, and fade to their own value in eight seconds."), 180 },
    .fresh_gem_percent = 400,
  },
  [GK_TWIST_GOLD_RUSH] = {
    { N_ ("Gems and great jewels score double, and near misses and pockets nothing."), 100 },
    .score_percent = { GEMS (100), [THIEF_SCORE_JEWELS] = 100, [THIEF_SCORE_NEAR_MISSES] = -100, [THIEF_SCORE_POCKETS] = -100 },
  },
  [GK_TWIST_BOUNTY] = {
    { N_ ("Two near misses fill the meter of Daring. Pockets score triple, and gems half."), 145 },
    .score_percent = { GEMS (-50), [THIEF_SCORE_POCKETS] = 200 }, .meter_per_near_miss = 1,
  },
  [GK_TWIST_ALERT] = {
    { N_ ("There are five more guards, and you have an extra heart. Near misses score five times as much."), 120 },
    .score_percent = { [THIEF_SCORE_NEAR_MISSES] = 400 }, .guards = 5, .lives = 1,
  },
  [GK_TWIST_TIPTOE] = {
    { N_ ("A chain lasts three times as long, but brushing past a guard ends it."), 40 },
    .chain_ticks_percent = 200, .near_miss_ends_chain = TRUE,
  },
  [GK_TWIST_QUICKSILVER] = {
    { N_ ("There are two guards fewer, but they are almost twice as fast. You have an extra heart."), 75 },
    .guards = -2, .guard_speed_percent = 80, .lives = 1,
  },
  [GK_TWIST_LONG_FUSE] = {
    { N_ ("A chain lasts four times as long, but takes three times the links to rise. Only a hit should end it."), 90 },
    .chain_ticks_percent = 300, .links_per_multiple = 12,
  },
  [GK_TWIST_BULL] = {
    { N_ ("You have nine hearts, and your chain waits out a hit. Clean stages and the getaway score nothing."), 80 },
    .score_percent = { [THIEF_SCORE_CLEAN_STAGES] = -100, [THIEF_SCORE_GETAWAY] = -100 }, .lives = 5, .hits_keep_chain = TRUE,
  },
  [GK_TWIST_SHORT_FUSE] = {
    { N_ ("Every second link raises the multiplier, but a chain lasts only half as long."), 105 },
    .chain_ticks_percent = -50, .links_per_multiple = -4,
  },
  [GK_TWIST_TRICKS] = {
    { N_ ("Each wave of gems fills the meter of Daring. Click or press {act} to spend it."), 80 },
    .waves_fill_meter = TRUE,
  },
  [GK_TWIST_DANGER] = {
    { N_ ("You have five hearts. Each hit adds half again to all later points."), 95 },
    .score_percent_per_hit = 50, .lives = 1,
  },
};

/*                                   lives guards per 100 speed stages gems */
static const ThiefTuning leg_tuning = { 4,     5,     34,  125,     6,   8 };
/* clang-format on */

/* The last heist is left for a whole run to discover. */
static const int pars[] = { 100000, 130000, 150000, 235000, 230000, 280000, 250000 };

const ThiefTwist *
thief_twist (GkTwist twist)
{
  return &twists[twist];
}

ThiefTuning
thief_twist_get_tuning (GkTwist twist)
{
  ThiefTuning tuning = leg_tuning;

  tuning.lives += twists[twist].lives;
  tuning.first_guards += twists[twist].guards;
  tuning.guard_speed = gk_add_percent (tuning.guard_speed, twists[twist].guard_speed_percent);
  return tuning;
}

static const GkTwistEffect *
get_effect (GkTwist twist)
{
  return &twists[twist].effect;
}

const GkDailyRules thief_daily = { &thief_themes, G_N_ELEMENTS (pars), THIEF_STAGES_PER_THEME, pars,
                                   get_effect };
