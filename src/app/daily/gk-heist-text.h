/* What is written of a Daily Heist. Each function returns a new, translated string. */
#pragma once

#include "model/storage/gk-heist.h"

/* Such as "Friday 1 January 2027". */
char *gk_format_day (int day);

/* Such as "5-day streak". */
char *gk_format_streak (int streak);

/* Such as "1,250 points". */
char *gk_format_points (int points);

/* Such as "2 of 3 games played". */
char *gk_format_heist_progress (const GkAttempt *attempt);

/* Says how long it is from the Unix time @now until the next heist. */
char *gk_format_countdown (gint64 now);

/* What @twist does in the game of @rules. */
char *gk_format_twist (const GkRules *rules, GkTwist twist);

/* The user's result as three lines to send to a friend. @heist must have one. */
char *gk_format_heist_result (const GkHeist *heist, int today);
