#include "games/thief/rules/ending.h"

/* Keeps the points within their limit. Only a custom difficulty gives so many hearts. */
#define MAX_PAID_LIVES 999
/* A leg of the Daily Heist is short, and its getaway scores this fraction of a whole run's. */
#define LEG_DIVISOR 5

ThiefPoint
thief_exit_get_place (ThiefExit exit)
{
  return (ThiefPoint) { THIEF_WIDTH * ((int) exit + 1) / (THIEF_N_EXITS + 1), THIEF_HEIGHT / 2 };
}

gboolean
thief_is_at_exit (const Thief *game, ThiefExit exit)
{
  return thief_is_within (game->at, thief_exit_get_place (exit), THIEF_EXIT_RADIUS);
}

int
thief_get_getaway_points (const Thief *game)
{
  return MIN (game->lives, MAX_PAID_LIVES) * thief_get_points (THIEF_SCORE_GETAWAY) /
         (game->leg.twist != GK_NO_TWIST ? LEG_DIVISOR : 1);
}
