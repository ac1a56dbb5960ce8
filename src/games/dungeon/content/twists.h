/* Dungeon's leg of the Daily Heist, and what each twist does to it. */
#pragma once

#include "core/gk-daily.h"
#include "games/dungeon/content/scoring.h"
#include "games/dungeon/content/talents.h"

/* Each number is added to that of a leg without a twist. */
typedef struct
{
  GkTwistEffect effect;
  DunPowers powers; /* the hero's */
  int hp_percent;
  int score_percent[DUN_N_SCORE_PARTS];
  int turn_score_percent, health_score_percent; /* the two parts of the victory's score */
  gboolean scores_wounds; /* the health that is lost scores, and not that which is left */
  int monsters_per_group;
} DunTwist;

extern const GkDailyRules dun_daily;

const DunTwist *dun_twist (GkTwist twist);
