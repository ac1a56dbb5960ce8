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
                       N_ ("Nobody crosses it, but shots do. A monster that is shoved in drowns, "
                           "unless it swims or floats."),
                       0x2248),
                 'W', .blocks = TRUE, .is_pit = TRUE },
  [DUN_LAVA] = { TILE ("lava",
                       N_ ("Lava"),
                       N_ ("Nobody crosses it, but shots do. A monster that is shoved in dies, "
                           "unless it is fireproof or floats."),
                       0x2248),
                 'L', .blocks = TRUE, .is_pit = TRUE },
  [DUN_CHASM] = { TILE ("chasm",
                        N_ ("Chasm"),
                        N_ ("Nobody crosses it, but shots do. A monster that is shoved in dies, "
                            "unless it floats."),
                        0x2591),
                  'V', .blocks = TRUE, .is_pit = TRUE },
  [DUN_KEG] = { TILE ("keg",
                      N_ ("Powder Keg"),
                      N_ ("A collision, a missile, a marked attack or fire blows it up, with the "
                          "eight cells around it."),
                      0x25d9),
                'K', .blocks = TRUE, .burns = TRUE },
  [DUN_BRAZIER] = { TILE ("brazier",
                          N_ ("Brazier"),
                          N_ ("Whoever is shoved against it burns for 3 turns."),
                          0x03a8),
                    'B', .blocks = TRUE },
  [DUN_GATE] = { TILE ("gate",
                       N_ ("Vault Gate"),
                       N_ ("Walk into it to use up a key. There are more vaults than keys, so look "
                           "before you open it."),
                       0x256b),
                 'H', .blocks = TRUE },
  [DUN_BARS] = { TILE ("bars",
                       N_ ("Closed Portcullis"),
                       N_ ("It opens when the guardian is dead."),
                       0x256c),
                 'E', .blocks = TRUE },
  [DUN_FLOOR] = { TILE ("floor", N_ ("Floor"), N_ ("Plain stone."), 0x00b7), '.' },
  [DUN_BONES] = { TILE ("bones", N_ ("Bones"), N_ ("Someone who did not look a turn ahead."), ','),
                  ',' },
  [DUN_ASH] = { TILE ("ash", N_ ("Ash"), N_ ("Nothing more will burn here."), ':'), ':' },
  [DUN_BRIDGE] = { TILE ("bridge",
                         N_ ("Bridge"),
                         N_ ("Narrow, so enemies come one at a time."),
                         0x2261),
                   '_' },
  [DUN_DOOR] = { TILE ("door",
                       N_ ("Door"),
                       N_ ("Blocks the view, until someone walks through."),
                       '+'),
                 '+', .opaque = TRUE },
  [DUN_OPEN_DOOR] = { TILE ("open-door",
                            N_ ("Open Door"),
                            N_ ("It stays open, so shots go through."),
                            0x2310),
                      'O' },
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
                     N_ ("They hurt whoever steps or is shoved here, and monsters twice as much."),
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
  [DUN_JAWS] = { TILE ("jaws",
                       N_ ("Jaw Trap"),
                       N_ ("Hurts the first monster that comes here, and snares it for 2 turns. "
                           "Heroes step over it."),
                       0x0428),
                 'j' },
  [DUN_CRACKS] = { TILE ("cracks",
                         N_ ("Cracked Floor"),
                         N_ ("It gives way when the guardian grows desperate."),
                         0x2573),
                   'x' },
  [DUN_BURROW] = { TILE ("burrow",
                         N_ ("Burrow"),
                         N_ ("The guardian’s servants come out here, unless someone stands on it."),
                         0x25cb),
                   'o' },
  [DUN_RUNE] = { TILE ("rune",
                       N_ ("Warning Rune"),
                       N_ ("Crossing it wakes what sleeps in the room beyond. Exploring stops "
                           "short of it."),
                       0x03df),
                 'R' },
  [DUN_PORTCULLIS] = { TILE ("portcullis",
                             N_ ("Open Portcullis"),
                             N_ ("It drops once every hero is in the arena."),
                             0x2568),
                       'P' },
  [DUN_SPRING] = { TILE ("spring",
                         N_ ("Healing Spring"),
                         N_ ("Step in while hurt to heal half your health. It then runs dry."),
                         0x2665),
                   'U', .is_gift = TRUE },
  [DUN_ANVIL] = { TILE ("anvil",
                        N_ ("Anvil"),
                        N_ ("Step up to it to give your weapon +1 attack."),
                        0x03c0),
                  'N', .is_gift = TRUE },
  [DUN_ALTAR] = { TILE ("altar",
                        N_ ("Blood Altar"),
                        N_ ("Give up 5 hit points for good, for a choice of boons."),
                        0x2020),
                  'A', .is_altar = TRUE },
  [DUN_GOLD_ALTAR] = { TILE ("gold-altar",
                             N_ ("Gilded Altar"),
                             N_ ("Give 80 gold, to heal fully and gain 3 hit points for good."),
                             0x2020),
                       'C', .is_altar = TRUE },
  [DUN_HUNGRY_ALTAR] = { TILE ("hungry-altar",
                               N_ ("Hungry Altar"),
                               N_ ("Give a healing potion, for +1 attack for good."),
                               0x2020),
                         'D', .is_altar = TRUE },
  [DUN_STALL] = { TILE ("stall",
                        N_ ("Stall"),
                        N_ ("Stand here to buy what is on it. Spending gold costs no score."),
                        0x25ab),
                  '%' },
  [DUN_PEDESTAL] = { TILE ("pedestal",
                           N_ ("Pedestal"),
                           N_ ("Take the item from one, and the others crumble."),
                           0x25a1),
                     '*' },
  [DUN_STAIRS] = { TILE ("stairs",
                         N_ ("Stairs Up"),
                         N_ ("Climbing heals a third of your health, makes you stronger, and "
                             "brings a boon unless a guardian stood here. There is no way back."),
                         '<'),
                   '>' },
};

static const GkEntry mishaps[] = {
  [DUN_COLLISION] = { "collision",
                      N_ ("Collision"),
                      N_ ("Being shoved into something hurts both, and stuns a monster."),
                      N_ ("You were slammed into something hard."),
                      { GK_GLYPHS_MONSTER, '*' } },
  [DUN_EXPLOSION] = { "explosion",
                      N_ ("Explosion"),
                      N_ ("It hurts twice as much as a collision, and leaves fire."),
                      N_ ("You stood too near a powder keg."),
                      { GK_GLYPHS_MONSTER, '*' } },
};

const GkContentTable dun_mishaps = GK_CONTENT_TABLE ("mishaps", NULL, mishaps);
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
