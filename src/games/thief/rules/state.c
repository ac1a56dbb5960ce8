#include "games/thief/rules/state.h"

/* More than a leg can last through. It bounds what a damaged save can score. */
#define MAX_PAID_HITS 20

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
thief_get_worth (const Thief *game, ThiefScorePart part, int points)
{
  const ThiefTwist *twist = thief_get_twist (game);
  int percent =
    twist->score_percent[part] + MIN (game->hits, MAX_PAID_HITS) * twist->score_percent_per_hit;

  return gk_add_percent (gk_add_percent (points, percent), -game->discount);
}

int
thief_award (Thief *game, ThiefScorePart part, int points, GArray *events)
{
  int earned = thief_count_extra_lives (thief_get_score (game));

  g_return_val_if_fail (part < THIEF_N_SCORE_PARTS, 0);
  g_return_val_if_fail (points >= 0, 0);

  points = thief_get_worth (game, part, points);
  game->score[part] = MIN (game->score[part] + points, THIEF_MAX_POINTS);
  for (; earned < thief_count_extra_lives (thief_get_score (game)); earned++)
    {
      game->lives++;
      thief_emit (events, THIEF_EVENT_EXTRA_LIFE, game->at, 0);
    }
  return points;
}
