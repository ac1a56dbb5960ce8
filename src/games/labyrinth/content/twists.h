/* Labyrinth's leg of the Daily Heist, and what each twist does to it. */
#pragma once

#include "core/gk-daily.h"
#include "games/labyrinth/content/tables.h"

#define LAB_LEG_HEARTS 4

/* Each number is added to that of a leg without a twist. */
typedef struct
{
  GkTwistEffect effect;
  int score_percent[LAB_N_SCORE_PARTS];
  int score_percent_per_hit;
  int perks; /* a bit for each LabPerk */
  int hearts;
  int decoys; /* at the start of each level */
  int streak_per_treasure;
  int streak_ticks_percent;
  int dash_ticks_percent;
  gboolean starts_with_alarm;
  gboolean gems_frighten;
  gboolean notice_ends_streak;
} LabTwist;

extern const GkDailyRules lab_daily;

const LabTwist *lab_twist (GkTwist twist);

/* Whether a level's solution may no longer work under @twist. */
gboolean lab_twist_changes_enemies (GkTwist twist);
