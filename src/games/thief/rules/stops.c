#include "games/thief/rules/stops.h"

#include "games/thief/rules/chain.h"
#include "games/thief/rules/guards.h"

/* A pause that was meant for the time between stages may come a little late. No guard hurts yet. */
#define FREE_TICKS (THIEF_ANNOUNCE_TICKS - 1)
#define DISCOUNT_PER_STOP 10

gboolean
thief_is_under_way (const Thief *game)
{
  return game->tick > FREE_TICKS && !thief_stage_is_done (game);
}

void
thief_stop (Thief *game, GArray *events)
{
  gboolean was_moving = !game->frozen;

  game->frozen = TRUE;
  game->ring_ticks = 0;
  if (!was_moving || !thief_is_under_way (game))
    return;
  /* A trip over the border that has just cost a life is never discounted as well. */
  if (game->n_stops == THIEF_CHEAP_STOPS && game->safe_ticks < THIEF_SAFE_TICKS)
    game->discount = MIN (game->discount + DISCOUNT_PER_STOP, 100);
  game->n_stops = MIN (game->n_stops + 1, THIEF_CHEAP_STOPS);
  game->meter = 0;
  thief_chain_break (game, events);
}

static gboolean
is_in_ring (const Thief *game, ThiefPoint pointer)
{
  return thief_is_within (pointer, game->at, THIEF_RING_RADIUS) &&
         thief_get_clearance (pointer) >= THIEF_RADIUS;
}

void
thief_wait_for_player (Thief *game, const ThiefPoint *pointer, gboolean key_pressed)
{
  int needed = THIEF_RING_TICKS + (thief_is_under_way (game) ? THIEF_COUNTDOWN_TICKS : 0);

  if (pointer != NULL)
    game->ring_ticks = is_in_ring (game, *pointer) ? game->ring_ticks + 1 : 0;
  else if (key_pressed || game->ring_ticks >= THIEF_RING_TICKS)
    game->ring_ticks = MAX (game->ring_ticks + 1, THIEF_RING_TICKS);
  game->by_keys = pointer == NULL;
  if (game->ring_ticks < needed)
    return;
  game->frozen = FALSE;
  game->ring_ticks = 0;
}
