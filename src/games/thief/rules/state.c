#include "games/thief/rules/state.h"

#define GEMS_PER_MULTIPLE 3
#define MAX_MULTIPLIER 5

int
thief_get_score (const Thief *game)
{
  int sum = 0;

  for (int part = 0; part < THIEF_N_SCORE_PARTS; part++)
    sum += game->score[part];
  return sum;
}

int
thief_get_multiplier (const Thief *game)
{
  return MIN (1 + game->chain / GEMS_PER_MULTIPLE, MAX_MULTIPLIER);
}

int
thief_count_gems_left (const Thief *game)
{
  int left = 0;

  for (int i = 0; i < game->n_gems; i++)
    left += !game->gems[i].taken;
  return left;
}

int
thief_get_clean_points (const Thief *game)
{
  if (game->stage_hits > 0)
    return 0;
  return game->stage * gk_content_get (&thief_scoring, THIEF_SCORE_CLEAN_STAGES)->points;
}

void
thief_award (Thief *game, ThiefScorePart part, int points, GArray *events)
{
  int earned = thief_count_extra_lives (thief_get_score (game));

  g_return_if_fail (part < THIEF_N_SCORE_PARTS);
  g_return_if_fail (points >= 0);

  game->score[part] = MIN (game->score[part] + points, THIEF_MAX_POINTS);
  for (; earned < thief_count_extra_lives (thief_get_score (game)); earned++)
    {
      game->lives++;
      thief_emit (events, THIEF_EVENT_EXTRA_LIFE, game->at, 0);
    }
}
