#include "games/dungeon/generate/generate.h"

#include "games/dungeon/generate/carve.h"
#include "games/dungeon/generate/populate.h"
#include "games/dungeon/rules/coop.h"

#include <string.h>

/* On the plain cell of the exit's room that is furthest from the entrance, and in no doorway. */
static void
place_stairs (Dungeon *game, const DunPlot *plot, GkRandom *random)
{
  GkPick pick = gk_pick_new (random);
  gint16 steps[DUN_N_CELLS];

  dun_measure_walk (game->tiles, game->entrance, steps);
  for (int i = 0; i < plot->width * plot->height; i++)
    {
      int cell = dun_plot_get_cell (plot, i);

      if (dun_is_vacant (game, cell) &&
          dun_chebyshev_distance (cell, dun_plot_get_centre (plot)) <= 2)
        gk_pick_offer (&pick, cell, steps[cell]);
    }
  game->tiles[pick.best] = DUN_STAIRS;
}

static GkRandom
get_floor_random (const Dungeon *game)
{
  return gk_random_new (game->seed, game->floor);
}

DunLayout
dun_get_layout (const Dungeon *game)
{
  GkRandom random = get_floor_random (game);

  return dun_lay_out (game->seed, game->floor, &random);
}

void
dun_generate (Dungeon *game)
{
  g_return_if_fail (game->floor >= 1 && game->floor <= DUN_N_FLOORS);

  GkRandom random = get_floor_random (game);
  DunLayout layout = dun_lay_out (game->seed, game->floor, &random);
  const DunPlot *last = &layout.plots[layout.exit];

  game->n_monsters = game->n_loot = 0;
  memset (game->fire, 0, sizeof game->fire);
  memset (game->known, DUN_UNKNOWN, sizeof game->known);
  dun_coop_fit_monsters (game);
  dun_carve (game->tiles, &layout, dun_zone_of_floor (game->floor), &random);

  game->entrance = dun_plot_get_centre (&layout.plots[0]);
  for (int i = 0; i < game->n_heroes; i++)
    game->heroes[i].body.cell = game->heroes[i].decoy_turns = 0;
  game->arena = last->room != NULL ? dun_cell (last->x, last->y) : 0;
  if (last->room == NULL)
    place_stairs (game, last, &random);
  dun_populate (game, &layout, &random);
  for (int i = 0; i < game->n_heroes; i++)
    dun_coop_place (game, &game->heroes[i], game->entrance);
}
