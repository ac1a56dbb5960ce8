#include "games/thief/rules/daring.h"

#include "games/thief/rules/chain.h"
#include "games/thief/rules/guard-kinds.h"

/* A near miss scores when the gap has grown to this. */
#define ESCAPE_GAP THIEF_PX (40)

void
thief_daring_start (Thief *game, GArray *events)
{
  if (game->meter < THIEF_FULL_METER || game->safe_ticks > 0 || thief_stage_is_done (game))
    return;
  game->meter = 0;
  game->daring_ticks = THIEF_DARING_TICKS;
  thief_emit (events, THIEF_EVENT_DARING, game->at, 0);
}

void
thief_fill_meter (Thief *game, int amount, GArray *events)
{
  if (game->meter == THIEF_FULL_METER || game->n_stops > 0)
    return;
  game->meter = MIN (game->meter + amount, THIEF_FULL_METER);
  if (game->meter == THIEF_FULL_METER)
    thief_emit (events, THIEF_EVENT_METER_FULL, game->at, 0);
}

void
thief_check_near_miss (Thief *game, ThiefGuard *guard, ThiefPoint where, GArray *events)
{
  int touch = THIEF_RADIUS + thief_guard_get_radius (guard);
  gboolean is_near = thief_is_within (game->at, where, touch + THIEF_NEAR_GAP);

  if (game->n_stops > 0 || game->daring_ticks > 0)
    return;
  if (is_near && thief_get_twist (game)->near_miss_ends_chain)
    thief_chain_break (game, events);
  else if (is_near)
    {
      thief_chain_refill (game);
      guard->near_miss = MAX (guard->near_miss, THIEF_NEAR_MISS_BEGUN);
    }
  else if (guard->near_miss == THIEF_NEAR_MISS_BEGUN &&
           !thief_is_within (game->at, where, touch + ESCAPE_GAP))
    {
      guard->near_miss = THIEF_NEAR_MISS_SCORED;
      thief_chain_award (game, THIEF_SCORE_NEAR_MISSES, thief_get_points (THIEF_SCORE_NEAR_MISSES),
                         THIEF_EVENT_NEAR_MISS, where, events);
      thief_fill_meter (game, 1 + thief_get_twist (game)->meter_per_near_miss, events);
    }
}

void
thief_pick_pocket (Thief *game, ThiefGuard *guard, GArray *events)
{
  guard->is_dazed = TRUE;
  if (guard->is_robbed || game->n_stops > 0)
    return;
  guard->is_robbed = TRUE;
  thief_chain_award (game, THIEF_SCORE_POCKETS, thief_get_points (THIEF_SCORE_POCKETS),
                     THIEF_EVENT_POCKET, guard->at, events);
}
