#include "games/thief/rules/gems.h"

#include "games/thief/rules/chain.h"
#include "games/thief/rules/dangers.h"

#define FLEE_DISTANCE THIEF_PX (170)
/* Slower than KEY_SPEED, so that a keyboard player can catch a fleeing gem too. */
#define FLEE_SPEED THIEF_PX_PER_SECOND (270)

void
thief_gems_step (Thief *game, GArray *events)
{
  ThiefPoint drift = thief_subtract (thief_danger_get_sway (game, game->tick + 1),
                                     thief_danger_get_sway (game, game->tick));

  for (int i = 0; i < game->n_gems; i++)
    {
      ThiefGem *gem = &game->gems[i];
      const ThiefGemKind *kind = thief_gem_kind (gem->kind);

      if (gem->taken)
        continue;
      gem->at = thief_confine (thief_add (gem->at, drift), THIEF_GEM_MARGIN);
      if (kind->fade_ticks > 0 && game->wave_ticks >= kind->fade_ticks)
        {
          gem->kind = THIEF_TOPAZ;
          thief_emit (events, THIEF_EVENT_FADED, gem->at, 0);
        }
      if (kind->flees && game->safe_ticks == 0 && game->drop_ticks == 0 &&
          thief_is_within (gem->at, game->at, FLEE_DISTANCE))
        gem->at = thief_confine (
          thief_add (gem->at, thief_resize (thief_subtract (gem->at, game->at), FLEE_SPEED)),
          THIEF_GEM_MARGIN);
    }
}

static void
take (Thief *game, ThiefGem *gem, GArray *events)
{
  int fresh_percent = thief_get_twist (game)->fresh_gem_percent *
                      MAX (THIEF_FRESH_TICKS - game->wave_ticks, 0) / THIEF_FRESH_TICKS;
  int points = gk_add_percent (thief_gem_kind (gem->kind)->entry.points, fresh_percent);
  int scored;

  gem->taken = TRUE;
  thief_chain_extend (game, events);
  thief_emit (events, THIEF_EVENT_GEM, gem->at, gem->kind);
  scored = thief_award (game, THIEF_SCORE_GEMS, points, events);
  scored +=
    thief_award (game, THIEF_SCORE_CHAINS, points * (thief_get_multiplier (game) - 1), events);
  thief_emit (events, THIEF_EVENT_POINTS, gem->at, scored);
}

void
thief_gems_collect (Thief *game, GArray *events)
{
  for (int i = 0; i < game->n_gems && game->drop_ticks == 0; i++)
    if (!game->gems[i].taken && thief_is_within (game->gems[i].at, game->at, THIEF_GEM_REACH))
      take (game, &game->gems[i], events);
}

const ThiefGem *
thief_gems_find_nearest (const Thief *game, ThiefPoint point)
{
  const ThiefGem *nearest = NULL;

  for (const ThiefGem *gem = game->gems; gem < game->gems + game->n_gems; gem++)
    if (!gem->taken &&
        (nearest == NULL || thief_length_squared (thief_subtract (gem->at, point)) <
                              thief_length_squared (thief_subtract (nearest->at, point))))
      nearest = gem;
  return nearest;
}
