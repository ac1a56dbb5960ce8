#include "games/dungeon/generate/carve.h"

#include <string.h>

#define PLACING_TRIES 12
#define MIN_OBSTACLES 2
#define TORCH_OFFSET 2

static void
carve_set_piece (guint8 *tiles, const DunPlot *plot)
{
  for (int i = 0; i < plot->width * plot->height; i++)
    {
      int tile = dun_tile_from_letter (dun_plot_get_letter (plot, i));

      tiles[dun_plot_get_cell (plot, i)] = tile >= 0 ? tile : DUN_FLOOR;
    }
}

/* A room in the middle of its plot, as wide as that or a little narrower, with its corners cut. */
static void
carve_room (guint8 *tiles, const DunPlot *plot, const DunZone *zone, GkRandom *random)
{
  int half_width = plot->width / 2 - gk_random_below (random, 2);
  int half_height =
    plot->height / 2 - (half_width == plot->width / 2 && gk_random_chance (random, 40));
  int corners[4];

  for (int i = 0; i < 4; i++)
    corners[i] = gk_random_between (random, zone->min_corner, zone->max_corner);
  for (int dy = -half_height; dy <= half_height; dy++)
    for (int dx = -half_width; dx <= half_width; dx++)
      if (half_width - ABS (dx) + half_height - ABS (dy) >= corners[(dx > 0) + 2 * (dy > 0)])
        tiles[dun_plot_get_centre (plot) + dun_cell (dx, dy)] = DUN_FLOOR;
}

/* Digs both ways from the doorway until it meets open ground, and marks what must stay clear. */
static void
carve_link (guint8 *tiles, const DunLink *link, guint8 *reserved)
{
  tiles[link->cell] = link->tile;
  for (int turn = 0; turn < 4; turn += 2)
    {
      GkDirection way = gk_direction_turn (link->way, turn);
      int cell = dun_beside (link->cell, way);

      for (; dun_tiles[tiles[cell]].blocks; cell = dun_beside (cell, way))
        {
          tiles[cell] = dun_tiles[tiles[cell]].is_pit ? DUN_BRIDGE : DUN_FLOOR;
          reserved[cell] = TRUE;
        }
      reserved[cell] = TRUE;
    }
}

static gboolean
is_safe (const guint8 *tiles, int cell)
{
  return !dun_tiles[tiles[cell]].blocks && !dun_tiles[tiles[cell]].is_trap;
}

/* Whether the safe cells beside @cell are joined by way of the eight around it. Then an obstacle
 * on it cuts nothing off. A trap beside it might be left out of reach, so there must be none. */
static gboolean
can_be_blocked (const guint8 *tiles, int cell)
{
  int n_gaps = 0;

  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    {
      int side = dun_beside (cell, way), next = dun_beside (cell, gk_direction_turn (way, 1));

      if (dun_tiles[tiles[side]].is_trap)
        return FALSE;
      n_gaps +=
        is_safe (tiles, side) && !(is_safe (tiles, next) && is_safe (tiles, side + next - cell));
    }
  return n_gaps <= 1;
}

static gboolean
try_to_place (guint8 *tiles, const guint8 *reserved, const DunPlot *plot, int cell, DunTile tile)
{
  if (!dun_plot_contains (plot, cell) || tiles[cell] != DUN_FLOOR ||
      ((dun_tiles[tile].blocks || dun_tiles[tile].is_trap) &&
       (reserved[cell] || !can_be_blocked (tiles, cell))))
    return FALSE;
  tiles[cell] = tile;
  return TRUE;
}

/* A patch grows by a random walk over itself. */
static void
add_patch (guint8 *tiles,
           const guint8 *reserved,
           const DunPlot *plot,
           const DunFeature *feature,
           GkRandom *random)
{
  int cell = GK_NO_CELL;
  int size = 0;

  for (int i = 0; i < PLACING_TRIES * feature->size && size < feature->size; i++)
    {
      int next = size == 0
                   ? dun_plot_get_cell (plot, gk_random_below (random, plot->width * plot->height))
                   : dun_beside (cell, gk_random_between (random, GK_UP, GK_LEFT));

      if (try_to_place (tiles, reserved, plot, next, feature->tile))
        size++;
      else if (size == 0 || tiles[next] != feature->tile || !dun_plot_contains (plot, next))
        continue;
      cell = next;
    }
}

/* Goes through the zone's features until the room has enough to shove a monster into. */
static void
furnish (guint8 *tiles,
         const guint8 *reserved,
         const DunPlot *plot,
         const DunZone *zone,
         GkRandom *random)
{
  for (int n_obstacles = 0, pass = 0; n_obstacles < MIN_OBSTACLES; pass++)
    for (const DunFeature *feature = zone->features; feature->count > 0; feature++)
      {
        gboolean is_obstacle = dun_tiles[feature->tile].blocks || dun_tiles[feature->tile].is_trap;

        if ((pass > 0 && (!is_obstacle || n_obstacles == MIN_OBSTACLES)) ||
            !gk_random_chance (random, feature->percent))
          continue;
        n_obstacles += is_obstacle;
        for (int i = 0; i < feature->count; i++)
          add_patch (tiles, reserved, plot, feature, random);
      }
}

/* Two torches, on the wall above the room's highest open cells. */
static void
add_torches (guint8 *tiles, const DunPlot *plot)
{
  for (int side = -1; side <= 1; side += 2)
    {
      int cell = dun_cell (plot->x + plot->width / 2 + side * (TORCH_OFFSET + (plot->width > 7)),
                           plot->y - 1);

      while (tiles[dun_beside (cell, GK_DOWN)] == DUN_WALL &&
             dun_y (cell) < plot->y + plot->height / 2)
        cell = dun_beside (cell, GK_DOWN);
      if (tiles[cell] == DUN_WALL)
        tiles[cell] = DUN_TORCH;
    }
}

void
dun_carve (guint8 *tiles, const DunLayout *layout, const DunZone *zone, GkRandom *random)
{
  const DunPlot *end = layout->plots + layout->n_plots;
  guint8 reserved[DUN_N_CELLS] = { 0 };

  memset (tiles, DUN_WALL, DUN_N_CELLS);
  for (const DunPlot *plot = layout->plots; plot < end; plot++)
    if (plot->room != NULL)
      carve_set_piece (tiles, plot);
    else
      carve_room (tiles, plot, zone, random);
  for (int i = 0; i < layout->n_links; i++)
    carve_link (tiles, &layout->links[i], reserved);
  for (const DunPlot *plot = layout->plots; plot < end; plot++)
    {
      reserved[dun_plot_get_centre (plot)] = plot == layout->plots;
      if (plot->room == NULL)
        furnish (tiles, reserved, plot, zone, random);
      add_torches (tiles, plot);
    }
}
