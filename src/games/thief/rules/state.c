#include "games/thief/rules/state.h"

int
thief_get_score (const Thief *game)
{
  int sum = 0;

  for (int part = 0; part < THIEF_N_SCORE_PARTS; part++)
    sum += game->score[part];
  return sum;
}

int
thief_count_gems_left (const Thief *game)
{
  int left = 0;

  for (int i = 0; i < game->n_gems; i++)
    left += !game->gems[i].taken;
  return left;
}

gboolean
thief_stage_is_done (const Thief *game)
{
  return game->waves_left == 0 && game->boss.grip == 0 && thief_count_gems_left (game) == 0;
}

int
thief_get_clean_points (const Thief *game)
{
  if (game->stage_hits > 0)
    return 0;
  return game->stage * thief_get_points (THIEF_SCORE_CLEAN_STAGES);
}

int
thief_discount (const Thief *game, int points)
{
  return points * (100 - game->discount) / 100;
}

int
thief_award (Thief *game, ThiefScorePart part, int points, GArray *events)
{
  int earned = thief_count_extra_lives (thief_get_score (game));

  g_return_val_if_fail (part < THIEF_N_SCORE_PARTS, 0);
  g_return_val_if_fail (points >= 0, 0);

  points = thief_discount (game, points);
  game->score[part] = MIN (game->score[part] + points, THIEF_MAX_POINTS);
  for (; earned < thief_count_extra_lives (thief_get_score (game)); earned++)
    {
      game->lives++;
      thief_emit (events, THIEF_EVENT_EXTRA_LIFE, game->at, 0);
    }
  return points;
}
