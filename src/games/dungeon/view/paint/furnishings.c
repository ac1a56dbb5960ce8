#include "games/dungeon/view/paint/furnishings.h"

#include "games/dungeon/view/paint/outline.h"
#include "games/dungeon/view/paint/sheets.h"

/* From the middle of a cell towards its corner, in cells. */
#define CORNER_SHIFT 0.1

static DunTile
get_known (const Dungeon *game, int x, int y)
{
  return x >= 0 && x < DUN_WIDTH && y >= 0 && y < DUN_HEIGHT ? game->known[dun_cell (x, y)]
                                                             : DUN_UNKNOWN;
}

static gboolean
is_doorway (DunTile tile)
{
  return tile == DUN_DOOR || tile == DUN_OPEN_DOOR || tile == DUN_RUNE || tile == DUN_PORTCULLIS ||
         tile == DUN_BARS;
}

static gboolean
is_bare_face (const Dungeon *game, int x, int y)
{
  DunTile below = get_known (game, x, y + 1);

  return get_known (game, x, y) == DUN_WALL && dun_is_open (below) && !is_doorway (below);
}

/* Whether a stretch of bare wall is known to end before this cell. */
static gboolean
ends_face (const Dungeon *game, int x, int y)
{
  DunTile tile = get_known (game, x, y);

  return tile != DUN_UNKNOWN && !is_bare_face (game, x, y) &&
         (tile != DUN_WALL || get_known (game, x, y + 1) != DUN_UNKNOWN);
}

/* A frame, or DUN_N_FURNITURE to leave the wall bare. Places in neighbouring rooms differ too. */
static int
choose_furniture (int floor, int x, int y)
{
  return (x + y / 4 + floor) % (DUN_N_FURNITURE + 1);
}

/* Furniture stands at the ends of a stretch of bare wall: at the left if only one piece fits. */
static gboolean
has_furniture (const Dungeon *game, int x, int y)
{
  return is_bare_face (game, x, y) && is_bare_face (game, x + 1, y) &&
         choose_furniture (game->floor, x, y) < DUN_N_FURNITURE &&
         (ends_face (game, x - 1, y) ||
          (ends_face (game, x + 2, y) && !ends_face (game, x - 2, y)));
}

/* The bend of a passage is no corner. */
static gboolean
is_corner (const Dungeon *game, int x, int y)
{
  int dx = dun_is_wall (get_known (game, x + 1, y)) - dun_is_wall (get_known (game, x - 1, y));
  int dy = dun_is_wall (get_known (game, x, y + 1)) - dun_is_wall (get_known (game, x, y - 1));

  return get_known (game, x, y) == DUN_FLOOR && dx != 0 && dy != 0 &&
         !dun_is_wall (get_known (game, x - dx, y - dy));
}

static DunFurnishing
choose_for_cell (const Dungeon *game, int cell)
{
  static const DunFurnishing corners[] = { DUN_CORNER_LIGHT, DUN_CORNER_CLUTTER, DUN_CORNER_CLUTTER,
                                           DUN_UNFURNISHED, DUN_UNFURNISHED };

  if (has_furniture (game, dun_x (cell), dun_y (cell)))
    return DUN_FURNITURE;
  if (is_corner (game, dun_x (cell), dun_y (cell)))
    return corners[dun_cell_get_variant (game->floor, cell) % G_N_ELEMENTS (corners)];
  return DUN_UNFURNISHED;
}

/* Water and grass may lie over an inlay, but one that is cut by a wall or a pit looks wrong. */
static gboolean
has_room_for_inlay (const Dungeon *game, int cell)
{
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      {
        DunTile tile = get_known (game, dun_x (cell) + dx, dun_y (cell) + dy);

        if (dun_is_wall (tile) || dun_tiles[tile].is_pit)
          return FALSE;
      }
  return TRUE;
}

void
dun_furnish (const Dungeon *game, const DunLayout *layout, guint8 *furnishings)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    furnishings[cell] = choose_for_cell (game, cell);
  for (const DunPlot *plot = layout->plots; plot < layout->plots + layout->n_plots; plot++)
    if ((plot->room == NULL || plot->room->role == DUN_HALL || plot->room->role == DUN_ARENA) &&
        has_room_for_inlay (game, dun_plot_get_centre (plot)))
      furnishings[dun_plot_get_centre (plot)] = DUN_INLAY + (plot - layout->plots) % DUN_N_INLAYS;
}

void
dun_paint_inlay (const DunGround *ground, GkPainter *painter, int x, int y)
{
  if (dun_ground_get (ground, x, y)->furnishing >= DUN_INLAY)
    gk_paint_sprite (
      painter, dun_get_inlay (ground->floor, dun_ground_get (ground, x, y)->furnishing - DUN_INLAY),
      DUN_INLAY_SIZE, (GkPoint) { x, y }, 1);
}

static void
paint_in_corner (const DunGround *ground, GkPainter *painter, int frame, int x, int y)
{
  GkPoint spot = {
    x + CORNER_SHIFT * (dun_is_wall (dun_ground_get (ground, x + 1, y)->tile) ? 1 : -1),
    y + CORNER_SHIFT * (dun_is_wall (dun_ground_get (ground, x, y + 1)->tile) ? 1 : -1)
  };

  gk_paint_sprite (painter, dun_get_prop (ground->floor, frame), DUN_CELL_SIZE, spot, 1);
}

void
dun_paint_furnishing (const DunGround *ground, GkPainter *painter, int x, int y)
{
  const int n_clutters = DUN_N_PROPS - DUN_PROP_CORNER_CLUTTER;
  DunFurnishing furnishing = dun_ground_get (ground, x, y)->furnishing;

  if (furnishing == DUN_FURNITURE)
    gk_paint_sprite (painter,
                     dun_get_furniture (ground->floor, choose_furniture (ground->floor, x, y)),
                     DUN_FURNITURE_SIZE, (GkPoint) { x + 0.5, y - 0.5 }, 1);
  else if (furnishing == DUN_CORNER_LIGHT)
    paint_in_corner (ground, painter, DUN_PROP_CORNER_LIGHT, x, y);
  else if (furnishing == DUN_CORNER_CLUTTER)
    paint_in_corner (ground, painter,
                     DUN_PROP_CORNER_CLUTTER +
                       dun_cell_get_variant (ground->floor, dun_cell (x, y)) % n_clutters,
                     x, y);
}
