#include "games/thief/rules/gems.h"

#define STAGES_PER_EXTRA_GEM 2

#define SPACING THIEF_PX (90)
#define PLACING_TRIES 40

#define FLEE_DISTANCE THIEF_PX (170)
/* Slower than KEY_SPEED, so that a keyboard player can catch a fleeing gem too. */
#define FLEE_SPEED THIEF_PX_PER_SECOND (270)

static int
measure_spacing (const Thief *game, ThiefPoint point)
{
  int spacing = thief_distance (point, game->at);

  for (int i = 0; i < game->n_gems; i++)
    spacing = MIN (spacing, thief_distance (point, game->gems[i].at));
  return spacing;
}

static ThiefPoint
find_spot (const Thief *game, GkRandom *random)
{
  ThiefPoint best = game->at;

  for (int i = 0; i < PLACING_TRIES && measure_spacing (game, best) < SPACING; i++)
    {
      ThiefPoint spot = thief_random_point (random, THIEF_GEM_MARGIN);

      if (measure_spacing (game, spot) > measure_spacing (game, best))
        best = spot;
    }
  return best;
}

static int
find_kind (const ThiefTheme *theme, int percentile)
{
  int kind = 0;

  for (; percentile >= theme->gem_shares[kind]; kind++)
    percentile -= theme->gem_shares[kind];
  return kind;
}

void
thief_gems_scatter (Thief *game, GkRandom *random)
{
  int count =
    game->tuning.first_gems + MIN ((game->stage - 1) / STAGES_PER_EXTRA_GEM, THIEF_MAX_EXTRA_GEMS);
  /* The kinds are taken at even intervals from the theme's shares, so that luck hardly affects the
   * score. */
  int offset = gk_random_below (random, 100);

  for (game->n_gems = 0; game->n_gems < count; game->n_gems++)
    game->gems[game->n_gems] =
      (ThiefGem) { find_kind (thief_get_theme (game->stage), (game->n_gems * 100 + offset) / count),
                   find_spot (game, random) };
}

void
thief_gems_step (Thief *game, GArray *events)
{
  for (int i = 0; i < game->n_gems; i++)
    {
      ThiefGem *gem = &game->gems[i];
      const ThiefGemKind *kind = thief_gem_kind (gem->kind);

      if (gem->taken)
        continue;
      if (kind->fade_ticks > 0 && game->tick >= kind->fade_ticks)
        {
          gem->kind = THIEF_TOPAZ;
          thief_emit (events, THIEF_EVENT_FADED, gem->at, 0);
        }
      if (kind->flees && game->safe_ticks == 0 &&
          thief_is_within (gem->at, game->at, FLEE_DISTANCE))
        gem->at = thief_confine (
          thief_add (gem->at, thief_resize (thief_subtract (gem->at, game->at), FLEE_SPEED)),
          THIEF_GEM_MARGIN);
    }
}

static void
take (Thief *game, ThiefGem *gem, GArray *events)
{
  int points = thief_gem_kind (gem->kind)->entry.points;
  int before = thief_get_multiplier (game);
  int multiplier;

  gem->taken = TRUE;
  game->chain++;
  game->chain_ticks = THIEF_CHAIN_TICKS;
  multiplier = thief_get_multiplier (game);
  thief_emit (events, THIEF_EVENT_GEM, gem->at, gem->kind);
  thief_emit (events, THIEF_EVENT_POINTS, gem->at, points * multiplier);
  if (multiplier > before)
    thief_emit (events, THIEF_EVENT_CHAIN, gem->at, multiplier);
  thief_award (game, THIEF_SCORE_GEMS, points, events);
  thief_award (game, THIEF_SCORE_CHAINS, points * (multiplier - 1), events);
}

void
thief_gems_collect (Thief *game, GArray *events)
{
  for (int i = 0; i < game->n_gems; i++)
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
