/* The grid of a floor, and what its cells can be. */
#pragma once

#include "core/gk-content.h"
#include "core/gk-grid.h"

#define DUN_WIDTH 44
#define DUN_HEIGHT 28
#define DUN_N_CELLS 1232
G_STATIC_ASSERT (DUN_N_CELLS == DUN_WIDTH * DUN_HEIGHT);

/* The terrain of one cell. */
typedef enum
{
  DUN_UNKNOWN, /* not seen yet; used only in Dungeon.known */
  DUN_WALL,
  DUN_TORCH,
  DUN_STATUE,
  DUN_DEEP,
  DUN_LAVA,
  DUN_CHASM,
  DUN_KEG,
  DUN_BRAZIER,
  DUN_GATE,
  DUN_BARS,
  DUN_FLOOR,
  DUN_BONES,
  DUN_ASH,
  DUN_BRIDGE,
  DUN_DOOR,
  DUN_OPEN_DOOR,
  DUN_GRASS,
  DUN_TRAMPLED,
  DUN_WATER,
  DUN_SPIKES,
  DUN_FIRE_TRAP,
  DUN_WEB,
  DUN_JAWS,
  DUN_CRACKS,
  DUN_BURROW,
  DUN_RUNE,
  DUN_PORTCULLIS,
  DUN_SPRING,
  DUN_ANVIL,
  DUN_ALTAR,
  DUN_GOLD_ALTAR,
  DUN_HUNGRY_ALTAR,
  DUN_STALL,
  DUN_PEDESTAL,
  DUN_STAIRS,
  DUN_N_TILES,
} DunTile;

/* The description and properties of a kind of terrain. */
typedef struct
{
  GkEntry entry;
  gunichar glyph;
  char letter; /* in saves and room plans */
  gboolean blocks;
  gboolean opaque;
  gboolean burns;
  gboolean is_trap;
  gboolean is_gift; /* gives a benefit to a hero who steps on it, and then turns into floor */
  gboolean is_altar;
  gboolean is_pit; /* a monster that is shoved into it dies */
} DunTileKind;

/* The causes of hurt that are neither a monster, a tile nor a condition. */
typedef enum
{
  DUN_COLLISION,
  DUN_EXPLOSION,
} DunMishap;

extern const GkContentTable dun_mishaps;
extern const GkContentTable dun_terrain;
extern const DunTileKind dun_tiles[DUN_N_TILES];

/* The tile that @letter stands for, or -1. */
int dun_tile_from_letter (char letter);

static inline int
dun_cell (int x, int y)
{
  return y * DUN_WIDTH + x;
}

static inline gboolean
dun_is_valid_cell (int cell)
{
  return cell >= 0 && cell < DUN_N_CELLS;
}

static inline int
dun_x (int cell)
{
  return cell % DUN_WIDTH;
}

static inline int
dun_y (int cell)
{
  return cell / DUN_WIDTH;
}

static inline int
dun_beside (int cell, GkDirection direction)
{
  return cell + dun_cell (gk_direction_dx (direction), gk_direction_dy (direction));
}

/* The Manhattan distance: the steps between two cells if there were no walls. */
static inline int
dun_distance (int a, int b)
{
  return ABS (dun_x (a) - dun_x (b)) + ABS (dun_y (a) - dun_y (b));
}

/* The distance if diagonal steps were allowed too. */
static inline int
dun_chebyshev_distance (int a, int b)
{
  return MAX (ABS (dun_x (a) - dun_x (b)), ABS (dun_y (a) - dun_y (b)));
}

static inline GkDirection
dun_direction_to (int from, int to)
{
  return gk_direction_of (dun_x (to) - dun_x (from), dun_y (to) - dun_y (from));
}

/* Whether @cell is within the wall that runs all round a floor. */
static inline gboolean
dun_is_inside (int cell)
{
  return dun_x (cell) > 0 && dun_x (cell) < DUN_WIDTH - 1 && dun_y (cell) > 0 &&
         dun_y (cell) < DUN_HEIGHT - 1;
}

/* Fills @steps with the distance on foot from @from to each cell, or GK_UNREACHABLE. */
void dun_measure_walk (const guint8 *tiles, int from, gint16 *steps);
