#include "games/thief/rules/motion.h"

#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"

/* A flick is followed in strides this long, so that things on it happen in their order. */
#define STRIDE THIEF_PX (3)

/* The gaps within which a guard is brushed, and beyond which it has been got away from. */
#define BRUSH_GAP THIEF_PX (16)
#define ESCAPE_GAP THIEF_PX (34)

#define PUT_BACK_MARGIN THIEF_PX (80)
#define BORDER (-1)

const GkEntry *
thief_get_culprit (const Thief *game)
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
take_hit (Thief *game, int culprit, GArray *events)
{
  game->lives--;
  game->hits++;
  game->stage_hits++;
  game->last_guard = culprit;
  game->safe_ticks = THIEF_SAFE_TICKS;
  game->chain = game->chain_ticks = 0;
  for (int i = 0; i < game->n_guards; i++)
    if (game->guards[i].brush == THIEF_BRUSHING)
      game->guards[i].brush = THIEF_UNMET;
  thief_emit (events, THIEF_EVENT_HIT, game->at, 0);
}

static void
meet_guard (Thief *game, ThiefGuard *guard, ThiefPoint where, GArray *events)
{
  int touch = THIEF_RADIUS + thief_guard_get_radius (guard);
  int points = gk_content_get (&thief_scoring, THIEF_SCORE_NEAR_MISSES)->points;

  if (thief_is_within (game->at, where, touch))
    take_hit (game, guard->kind, events);
  else if (guard->brush == THIEF_UNMET && thief_is_within (game->at, where, touch + BRUSH_GAP))
    guard->brush = THIEF_BRUSHING;
  else if (guard->brush == THIEF_BRUSHING && !thief_is_within (game->at, where, touch + ESCAPE_GAP))
    {
      guard->brush = THIEF_MISSED;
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
  /* Wherever that is, there is time to get clear of the guards. */
  if (game->safe_ticks > 0)
    game->safe_ticks = MAX (game->safe_ticks, THIEF_SAFE_TICKS / 2);
}

void
thief_move (Thief *game, ThiefPoint goal, GArray *events)
{
  ThiefPoint start = game->at;
  ThiefPoint guard_starts[THIEF_MAX_GUARDS] = { 0 };
  int n_strides = thief_distance (start, goal) / STRIDE + 1;
  int n_guards = game->beat_ticks == 0 ? game->n_guards : 0;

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
        thief_gems_gather (game, events);
      for (int i = 0; i < n_guards && is_in_play (game); i++)
        if (game->guards[i].wait_ticks == 0)
          meet_guard (game, &game->guards[i],
                      thief_mix (guard_starts[i], game->guards[i].at, stride, n_strides), events);
    }
}
