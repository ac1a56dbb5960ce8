/* Jewel Thief's leg of the Daily Heist, and what each twist does to it. */
#pragma once

#include "core/gk-daily.h"
#include "games/thief/content/tables.h"

/* Each number is added to that of a leg without a twist. */
typedef struct
{
  GkTwistEffect effect;
  int score_percent[THIEF_N_SCORE_PARTS];
  int score_percent_per_hit;
  int fresh_gem_percent; /* as a wave lands. It falls to 0 in THIEF_FRESH_TICKS */
  int lives;
  int guards;
  int guard_speed_percent;
  int links_per_multiple;
  int chain_ticks_percent;
  int meter_per_near_miss;
  gboolean waves_fill_meter;
  gboolean hits_keep_chain;
  gboolean near_miss_ends_chain;
} ThiefTwist;

#define THIEF_FRESH_TICKS (8 * THIEF_TICK_HZ)

extern const GkDailyRules thief_daily;

const ThiefTwist *thief_twist (GkTwist twist);

/* In place of a difficulty's. */
ThiefTuning thief_twist_get_tuning (GkTwist twist);
