#include "games/dungeon/view/paint/lighting.h"

#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/view/paint/look.h"

#include <math.h>

/* Without the heroes' lamps the ambient light gains this much. A torch then lights a smaller pool,
 * or a room with a few of them would be lit evenly. */
#define AMBIENT_GAIN 0.29
#define TORCH_CELLS 6
#define POOL_CELLS 4.2
#define CORNER_LIGHT_CELLS 2.4
#define CORNER_LIGHT_SHARE 0.6 /* of a torch */
#define BRIGHTEST_POOL 1.05    /* red and green together */

typedef struct
{
  double r, g, b;
} Beam;

/* One for each zone. */
static const struct
{
  Beam ambient, torch;
  GkColour flame;
} zones[] = {
  { { 0.50, 0.48, 0.68 }, { 1.30, 0.62, -0.12 }, 0xff9a2a },
  { { 0.46, 0.58, 0.60 }, { 0.90, 0.95, 0.05 }, 0xc8e048 },
  { { 0.46, 0.54, 0.68 }, { 1.45, 0.62, -0.40 }, 0xff9a2a },
  { { 0.58, 0.44, 0.54 }, { 1.35, 0.50, -0.12 }, 0xff7418 },
  { { 0.52, 0.50, 0.72 }, { 0.85, 0.55, 0.55 }, 0xe890ff },
};

static void
add_light (Beam *sums, const Dungeon *game, int source, Beam colour, double radius)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      double strength;

      if (!game->visible[cell] || dun_chebyshev_distance (cell, source) >= radius)
        continue;
      strength = 1 - hypot (dun_x (cell) - dun_x (source), dun_y (cell) - dun_y (source)) / radius;
      /* The tops of walls are above the shadows. */
      if (strength <= 0 ||
          (game->tiles[cell] != DUN_WALL && !dun_in_sight (game->tiles, source, cell)))
        continue;
      strength *= sqrt (strength);
      sums[cell].r += colour.r * strength;
      sums[cell].g += colour.g * strength;
      sums[cell].b += colour.b * strength;
    }
}

static void
add_sources (Beam *sums, const Dungeon *game, const guint8 *furnishings, double torch_cells)
{
  Beam torch = zones[dun_get_zone_index (game->floor)].torch;
  Beam corner = { CORNER_LIGHT_SHARE * torch.r, CORNER_LIGHT_SHARE * torch.g,
                  CORNER_LIGHT_SHARE * torch.b };

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->tiles[cell] == DUN_TORCH)
      add_light (sums, game, cell, torch, torch_cells);
    else if (game->tiles[cell] == DUN_LAVA || game->tiles[cell] == DUN_BRAZIER ||
             game->fire[cell] > 0)
      add_light (sums, game, cell, (Beam) { 0.42, 0.15, -0.04 }, 3.5);
    else if (furnishings[cell] == DUN_CORNER_LIGHT)
      add_light (sums, game, cell, corner, CORNER_LIGHT_CELLS);
    else if (dun_tile_at (game, cell)->is_gift || dun_tile_at (game, cell)->is_altar ||
             game->tiles[cell] == DUN_STAIRS)
      add_light (sums, game, cell, (Beam) { 0.35, 0.55, 0.35 }, 3);
}

static guint8
to_channel (double factor)
{
  return (guint8) (CLAMP (factor, 0.3, 1.7) * DUN_FULL_LIGHT);
}

static DunLight
mix (Beam ambient, Beam sum, gboolean heroes_give_light)
{
  double gain = heroes_give_light ? 0 : AMBIENT_GAIN;
  /* Dimming all channels alike keeps the middle of a pool from turning yellow. */
  double share = heroes_give_light ? 1 : BRIGHTEST_POOL / fmax (sum.r + sum.g, BRIGHTEST_POOL);

  return (DunLight) { to_channel (ambient.r + gain + share * sum.r),
                      to_channel (ambient.g + gain + share * sum.g),
                      to_channel (ambient.b + gain + share * sum.b) };
}

void
dun_light_floor (const Dungeon *game,
                 const guint8 *furnishings,
                 gboolean heroes_give_light,
                 DunLight *lights)
{
  g_autofree Beam *sums = g_new0 (Beam, DUN_N_CELLS);
  Beam ambient = zones[dun_get_zone_index (game->floor)].ambient;

  for (int i = 0; i < game->n_heroes && heroes_give_light; i++)
    if (!game->heroes[i].away)
      add_light (sums, game, game->heroes[i].body.cell, (Beam) { 0.36, 0.48, 0.52 },
                 DUN_SIGHT_RADIUS);
  add_sources (sums, game, furnishings, heroes_give_light ? TORCH_CELLS : POOL_CELLS);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    lights[cell] = mix (ambient, sums[cell], heroes_give_light);
}

GkColour
dun_get_flame_colour (int floor)
{
  return zones[dun_get_zone_index (floor)].flame;
}

double
dun_get_flicker (int cell, double time)
{
  return 0.5 + 0.3 * sin (time * 5.1 + cell * 1.7) + 0.2 * sin (time * 8.3 + cell * 0.9);
}
