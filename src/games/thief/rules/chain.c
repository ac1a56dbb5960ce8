#include "games/thief/rules/chain.h"

#define LINKS_PER_MULTIPLE 6
#define TICKS_LESS_PER_MULTIPLE 4

int
thief_get_multiplier (const Thief *game)
{
  int links = LINKS_PER_MULTIPLE + thief_get_twist (game)->links_per_multiple;

  return MIN (1 + game->chain / links, THIEF_MAX_MULTIPLIER);
}

int
thief_chain_get_full_ticks (const Thief *game)
{
  return gk_add_percent (THIEF_CHAIN_TICKS -
                           TICKS_LESS_PER_MULTIPLE * (thief_get_multiplier (game) - 1),
                         thief_get_twist (game)->chain_ticks_percent);
}

void
thief_chain_refill (Thief *game)
{
  if (game->chain > 0)
    game->chain_ticks = thief_chain_get_full_ticks (game);
}

void
thief_chain_extend (Thief *game, GArray *events)
{
  int before = thief_get_multiplier (game);

  if (game->n_stops > 0)
    return;
  game->chain++;
  thief_chain_refill (game);
  if (thief_get_multiplier (game) > before)
    thief_emit (events, THIEF_EVENT_CHAIN, game->at, thief_get_multiplier (game));
}

void
thief_chain_award (Thief *game,
                   ThiefScorePart part,
                   int points,
                   ThiefEventKind event,
                   ThiefPoint where,
                   GArray *events)
{
  thief_chain_extend (game, events);
  thief_emit (events, event, where,
              thief_award (game, part, points * thief_get_multiplier (game), events));
}

void
thief_chain_break (Thief *game, GArray *events)
{
  if (thief_get_multiplier (game) > 1)
    thief_emit (events, THIEF_EVENT_CHAIN_LOST, game->at, thief_get_multiplier (game));
  game->chain = game->chain_ticks = 0;
}

void
thief_chain_step (Thief *game, GArray *events)
{
  if (game->drop_ticks > 0 || game->daring_ticks > 0 || game->safe_ticks > 0 ||
      thief_count_gems_left (game) == 0)
    return;
  if (--game->chain_ticks <= 0)
    thief_chain_break (game, events);
}
