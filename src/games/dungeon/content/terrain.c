#include "games/dungeon/content/terrain.h"

#include <glib/gi18n.h>

#define TILE(id, name, description, glyph)                                                         \
  {                                                                                                \
    id, name, description, .sprite = { GK_GLYPHS_TERRAIN, glyph }                                  \
  }

const DunTileKind dun_tiles[DUN_N_TILES] = {
  [DUN_UNKNOWN] = { TILE ("unknown", N_ ("Darkness"), N_ ("You have not seen this place."), '?'),
                    ' ', .blocks = TRUE, .opaque = TRUE },
  [DUN_WALL] = { TILE ("wall", N_ ("Wall"), N_ ("Blocks the way and the view."), '#'), '#',
                 .blocks = TRUE, .opaque = TRUE },
  [DUN_TORCH] = { TILE ("torch", N_ ("Torch"), N_ ("A wall with a light on it."), 0x263c), 'T',
                  .blocks = TRUE, .opaque = TRUE },
  [DUN_STATUE] = { TILE ("statue",
                         N_ ("Statue"),
                         N_ ("Something to put between you and an archer."),
                         0x03a9),
                   'I', .blocks = TRUE, .opaque = TRUE },
  [DUN_DEEP] = { TILE ("deep-water",
                       N_ ("Deep Water"),
                       N_ ("Nobody crosses it, but shots and throws do."),
                       0x2248),
                 'W', .blocks = TRUE },
  [DUN_LAVA] = { TILE ("lava",
                       N_ ("Lava"),
                       N_ ("Nobody crosses it, but shots and throws do."),
                       0x2248),
                 'L', .blocks = TRUE },
  [DUN_FLOOR] = { TILE ("floor", N_ ("Floor"), N_ ("Plain stone."), 0x00b7), '.' },
  [DUN_BONES] = { TILE ("bones", N_ ("Bones"), N_ ("Someone who did not read the forecast."), ','),
                  ',' },
  [DUN_ASH] = { TILE ("ash", N_ ("Ash"), N_ ("Nothing more will burn here."), ':'), ':' },
  [DUN_BRIDGE] = { TILE ("bridge",
                         N_ ("Bridge"),
                         N_ ("Narrow, so enemies come one at a time."),
                         0x2261),
                   '_' },
  [DUN_DOOR] = { TILE ("door",
                       N_ ("Door"),
                       N_ ("Anyone can walk through, and it shuts behind them. Blocks the view."),
                       '+'),
                 '+', .opaque = TRUE },
  [DUN_GRASS] = { TILE ("grass",
                        N_ ("Tall Grass"),
                        N_ ("Hides whatever is behind it, until you tread it down. Fire spreads "
                            "through it."),
                        '"'),
                  '"', .opaque = TRUE, .burns = TRUE },
  [DUN_TRAMPLED] = { TILE ("short-grass",
                           N_ ("Short Grass"),
                           N_ ("Hides nothing, but fire spreads through it."),
                           0x201e),
                     '\'', .burns = TRUE },
  [DUN_WATER] = { TILE ("water",
                        N_ ("Shallow Water"),
                        N_ ("−2 attack while you wade. Puts out fire, and doubles lightning."),
                        '~'),
                  '~' },
  [DUN_SPIKES] = { { "spikes",
                     N_ ("Spikes"),
                     N_ ("Whoever steps here loses 4 hit points, monsters too."),
                     N_ ("You stepped on the spikes."),
                     { GK_GLYPHS_TERRAIN, 0x25b2 } },
                   '^',
                   .is_trap = TRUE },
  [DUN_FIRE_TRAP] = { TILE (
                        "fire-trap",
                        N_ ("Fire Trap"),
                        N_ ("Goes off once, and sets itself and the four cells beside it alight."),
                        0x25c7),
                      'F', .is_trap = TRUE },
  [DUN_WEB] = { TILE ("web",
                      N_ ("Web"),
                      N_ ("Snares whoever steps in for 3 turns. It burns."),
                      0x2736),
                'w', .burns = TRUE, .is_trap = TRUE },
  [DUN_SPRING] = { TILE ("spring",
                         N_ ("Healing Spring"),
                         N_ ("Step in while hurt to heal half your health. It then runs dry."),
                         0x2665),
                   'U', .is_gift = TRUE },
  [DUN_ALTAR] = { TILE ("altar",
                        N_ ("Altar"),
                        N_ ("Step up to it for a boon of your choice."),
                        0x2020),
                  'A', .is_gift = TRUE },
  [DUN_ANVIL] = { TILE ("anvil",
                        N_ ("Anvil"),
                        N_ ("Step up to it to give your weapon +1 attack."),
                        0x03c0),
                  'N', .is_gift = TRUE },
  [DUN_PEDESTAL] = { TILE ("pedestal",
                           N_ ("Pedestal"),
                           N_ ("Take the item from one, and the others crumble."),
                           0x25a1),
                     '*' },
  [DUN_STAIRS] = { TILE ("stairs",
                         N_ ("Stairs Up"),
                         N_ ("Climbing heals a third of your health and brings a boon. There is no "
                             "way back."),
                         '<'),
                   '>' },
};

const GkContentTable dun_terrain = { "terrain", N_ ("Terrain"), &dun_tiles[DUN_WALL],
                                     sizeof dun_tiles[0], DUN_N_TILES - DUN_WALL };

int
dun_tile_from_letter (char letter)
{
  for (int tile = 0; tile < DUN_N_TILES; tile++)
    if (dun_tiles[tile].letter == letter)
      return tile;
  return -1;
}

static int
step_on_foot (gconstpointer data, int cell, GkDirection direction)
{
  const guint8 *tiles = data;
  int next = dun_beside (cell, direction);

  return dun_tiles[tiles[cell]].blocks || dun_tiles[tiles[next]].blocks ? GK_NO_CELL : next;
}

void
dun_measure_walk (const guint8 *tiles, int from, gint16 *steps)
{
  gk_grid_measure_from (&(GkGrid) { DUN_N_CELLS, step_on_foot, tiles }, from, steps);
}
