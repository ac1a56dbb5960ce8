#include "games/thief/rules/motion.h"

#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"

/* The thief's movement is split into strides of this length, so that even a very fast move meets
 * gems and guards in the right order. */
#define STRIDE THIEF_PX (3)

/* A near miss begins when the gap to a guard is under the first of these, and scores when it then
 * exceeds the second. */
#define NEAR_MISS_GAP THIEF_PX (16)
#define ESCAPE_GAP THIEF_PX (34)

#define PUT_BACK_MARGIN THIEF_PX (80)
#define BORDER (-1)

const GkEntry *
thief_get_hit_cause (const Thief *game)
{
  if (game->last_guard == BORDER)
    return gk_content_get (&thief_features, THIEF_FEATURE_BORDER);
  return gk_content_get (&thief_guards, game->last_guard);
}

static gboolean
is_in_play (const Thief *game)
{
  return game->safe_ticks == 0 && thief_count_gems_left (game) > 0;
}

static void
take_hit (Thief *game, int cause, GArray *events)
{
  game->lives--;
  game->hits++;
  game->stage_hits++;
  game->last_guard = cause;
  game->safe_ticks = THIEF_SAFE_TICKS;
  game->chain = game->chain_ticks = 0;
  for (int i = 0; i < game->n_guards; i++)
    if (game->guards[i].near_miss == THIEF_NEAR_MISS_BEGUN)
      game->guards[i].near_miss = THIEF_NEAR_MISS_NONE;
  thief_emit (events, THIEF_EVENT_HIT, game->at, 0);
}

static void
check_guard (Thief *game, ThiefGuard *guard, ThiefPoint where, GArray *events)
{
  int touch = THIEF_RADIUS + thief_guard_get_radius (guard);
  int points = gk_content_get (&thief_scoring, THIEF_SCORE_NEAR_MISSES)->points;

  if (thief_is_within (game->at, where, touch))
    take_hit (game, guard->kind, events);
  else if (guard->near_miss == THIEF_NEAR_MISS_NONE &&
           thief_is_within (game->at, where, touch + NEAR_MISS_GAP))
    guard->near_miss = THIEF_NEAR_MISS_BEGUN;
  else if (guard->near_miss == THIEF_NEAR_MISS_BEGUN &&
           !thief_is_within (game->at, where, touch + ESCAPE_GAP))
    {
      guard->near_miss = THIEF_NEAR_MISS_SCORED;
      thief_emit (events, THIEF_EVENT_NEAR_MISS, where, points);
      thief_award (game, THIEF_SCORE_NEAR_MISSES, points, events);
    }
}

static void
cross_border (Thief *game, GArray *events)
{
  game->at = thief_confine (game->at, THIEF_RADIUS);
  if (is_in_play (game))
    take_hit (game, BORDER, events);
  if (game->lives == 0)
    return;
  game->at = thief_confine (game->at, PUT_BACK_MARGIN);
  game->frozen = TRUE;
  /* The thief may have been put back next to a guard, so allow time to get away. */
  if (game->safe_ticks > 0)
    game->safe_ticks = MAX (game->safe_ticks, THIEF_SAFE_TICKS / 2);
}

void
thief_move (Thief *game, ThiefPoint goal, GArray *events)
{
  ThiefPoint start = game->at;
  ThiefPoint guard_starts[THIEF_MAX_GUARDS] = { 0 };
  int n_strides = thief_distance (start, goal) / STRIDE + 1;
  int n_guards = game->intermission_ticks == 0 ? game->n_guards : 0;

  for (int i = 0; i < n_guards; i++)
    {
      guard_starts[i] = game->guards[i].at;
      thief_guard_step (&game->guards[i], game, events);
    }

  for (int stride = 1; stride <= n_strides && game->lives > 0; stride++)
    {
      game->at = thief_mix (start, goal, stride, n_strides);
      if (thief_get_clearance (game->at) < THIEF_RADIUS)
        {
          cross_border (game, events);
          return;
        }
      if (is_in_play (game))
        thief_gems_collect (game, events);
      for (int i = 0; i < n_guards && is_in_play (game); i++)
        if (game->guards[i].wait_ticks == 0)
          check_guard (game, &game->guards[i],
                       thief_mix (guard_starts[i], game->guards[i].at, stride, n_strides), events);
    }
}
