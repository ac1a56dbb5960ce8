#include "games/dungeon/view/paint/cells.h"

#include "games/dungeon/view/paint/furnishings.h"
#include "games/dungeon/view/paint/penumbra.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/paint/gk-bitmap.h"

#define TILE_CELLS 2
#define TILE_COLUMNS (DUN_WIDTH / TILE_CELLS)
#define N_TILES (TILE_COLUMNS * DUN_HEIGHT / TILE_CELLS)
/* About half of what is in view. More would save little time, and take too much memory. */
#define MAX_UNLIT_TILES 48

G_STATIC_ASSERT (DUN_WIDTH % TILE_CELLS == 0 && DUN_HEIGHT % TILE_CELLS == 0);
G_STATIC_ASSERT (DUN_TEXTURE_CELLS % TILE_CELLS == 0);

/* Why a tile is to be rendered again, the most urgent last. */
typedef enum
{
  UP_TO_DATE,
  NEW_LIGHT,
  NEW_TERRAIN,
} Change;

struct DunCells
{
  const DunLook *look;
  DunGround ground;
  DunLayout layout; /* of the ground's floor */
  GkTiles *tiles;   /* NULL until they are first painted */
  GkTiles *unlit;   /* some of the same, before DunLook.light_cells */
  guint8 changes[N_TILES];
};

DunCells *
dun_cells_new (void)
{
  return g_new0 (DunCells, 1);
}

void
dun_cells_forget (DunCells *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->tiles, gk_tiles_free);
  g_clear_pointer (&self->unlit, gk_tiles_free);
}

void
dun_cells_free (DunCells *self)
{
  dun_cells_forget (self);
  g_free (self);
}

static DunTile
find_under (const Dungeon *game, int cell)
{
  for (GkDirection way = GK_UP; way <= GK_LEFT && game->known[cell] == DUN_BRIDGE; way++)
    if (dun_tiles[game->known[dun_beside (cell, way)]].is_pit)
      return game->known[dun_beside (cell, way)];
  return game->known[cell];
}

static DunCell
describe_cell (const Dungeon *game, int cell, DunFurnishing furnishing, DunLight light)
{
  DunTile tile = game->known[cell];
  DunTile above = dun_y (cell) > 0 ? game->known[dun_beside (cell, GK_UP)] : DUN_UNKNOWN;
  DunTile below =
    dun_y (cell) < DUN_HEIGHT - 1 ? game->known[dun_beside (cell, GK_DOWN)] : DUN_UNKNOWN;
  gboolean is_passage = tile == DUN_DOOR || tile == DUN_OPEN_DOOR || tile == DUN_BRIDGE;

  return (DunCell) { tile,
                     find_under (game, cell),
                     is_passage && dun_tiles[above].blocks && dun_tiles[below].blocks,
                     dun_is_wall (tile) && dun_is_open (below),
                     furnishing,
                     game->visible[cell] != 0,
                     game->visible[cell] ? DUN_FULL_SIGHT : 0,
                     game->visible[cell] ? light : (DunLight) { 0 } };
}

static Change
compare_cells (const DunCell *before, const DunCell *now)
{
  if (memcmp (before, now, G_STRUCT_OFFSET (DunCell, is_visible)) != 0)
    return NEW_TERRAIN;
  return memcmp (before, now, sizeof *now) != 0 ? NEW_LIGHT : UP_TO_DATE;
}

static void
outdate_tiles_near (DunCells *self, int cell, Change change)
{
  int reach = self->look->reach;

  for (int y = MAX (dun_y (cell) - reach, 0); y <= MIN (dun_y (cell) + reach, DUN_HEIGHT - 1); y++)
    for (int x = MAX (dun_x (cell) - reach, 0); x <= MIN (dun_x (cell) + reach, DUN_WIDTH - 1); x++)
      {
        int tile = y / TILE_CELLS * TILE_COLUMNS + x / TILE_CELLS;

        self->changes[tile] = MAX (self->changes[tile], change);
        if (change == NEW_TERRAIN)
          gk_tiles_set (self->unlit, tile, NULL);
      }
}

static void
outdate_tiles (DunCells *self, const DunCell *now)
{
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      Change change = compare_cells (&self->ground.cells[cell], &now[cell]);

      if (change != UP_TO_DATE)
        outdate_tiles_near (self, cell, change);
    }
}

void
dun_cells_update (DunCells *self, const Dungeon *game, const DunLook *look, gboolean high_contrast)
{
  g_return_if_fail (self != NULL);

  guint8 furnishings[DUN_N_CELLS] = { DUN_UNFURNISHED };
  DunLight lights[DUN_N_CELLS];
  DunCell now[DUN_N_CELLS];

  if (self->look != look || self->ground.floor != game->floor ||
      self->ground.high_contrast != high_contrast)
    dun_cells_forget (self);
  if (self->ground.floor != game->floor)
    self->layout = dun_get_layout (game);
  self->look = look;
  self->ground.floor = game->floor;
  self->ground.high_contrast = high_contrast;
  if (look->has_scenery)
    dun_furnish (game, &self->layout, furnishings);
  dun_light_floor (game, furnishings, look->heroes_give_light, lights);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    now[cell] = describe_cell (game, cell, furnishings[cell], lights[cell]);
  if (look->has_scenery && !high_contrast)
    dun_soften_sight (now);
  if (self->tiles != NULL)
    outdate_tiles (self, now);
  memcpy (self->ground.cells, now, sizeof now);
}

static cairo_rectangle_int_t
get_cells_of_tile (int tile)
{
  return (cairo_rectangle_int_t) { tile % TILE_COLUMNS * TILE_CELLS,
                                   tile / TILE_COLUMNS * TILE_CELLS, TILE_CELLS, TILE_CELLS };
}

/* Whether @test holds for any cell that the picture of @tile depends on. */
static gboolean
depends_on (const DunCells *self, int tile, gboolean (*test) (const DunCell *cell))
{
  cairo_rectangle_int_t area = gk_area_grow (get_cells_of_tile (tile), self->look->reach);

  for (int y = MAX (area.y, 0); y < MIN (area.y + area.height, DUN_HEIGHT); y++)
    for (int x = MAX (area.x, 0); x < MIN (area.x + area.width, DUN_WIDTH); x++)
      if (test (&self->ground.cells[dun_cell (x, y)]))
        return TRUE;
  return FALSE;
}

static gboolean
is_known (const DunCell *cell)
{
  return cell->tile != DUN_UNKNOWN;
}

static gboolean
is_in_sight (const DunCell *cell)
{
  return cell->sight > 0;
}

static cairo_surface_t *
render_cells (DunCells *self, GkPainter *painter, int tile)
{
  g_autoptr (cairo_t) cr = gk_tile_start (gk_tiles_get_area (self->tiles, tile), painter);

  gk_set_colour (cr, GK_VOID, 1);
  cairo_paint (cr);
  self->look->paint_cells (&self->ground, painter, get_cells_of_tile (tile));
  return cairo_surface_reference (cairo_get_target (cr));
}

static cairo_surface_t *
copy_unlit (DunCells *self, GkPainter *painter, int tile)
{
  cairo_surface_t *copy = gk_tile_new (gk_tiles_get_area (self->tiles, tile));
  g_autoptr (cairo_t) cr = cairo_create (copy);

  if (self->unlit->surfaces[tile] == NULL)
    gk_tiles_set (self->unlit, tile, render_cells (self, painter, tile));
  gk_set_source_exact (cr, self->unlit->surfaces[tile], 0, 0);
  cairo_paint (cr);
  return copy;
}

/* Most changes to a tile are only of its light, and they go on until it is out of sight. So from
 * the first of them until then, it is also kept unlit. */
static gboolean
keeps_unlit (const DunCells *self, int tile)
{
  int count = 0;

  if (self->look->light_cells == NULL || self->changes[tile] == UP_TO_DATE)
    return FALSE;
  for (int other = 0; other < N_TILES; other++)
    count += other != tile && self->unlit->surfaces[other] != NULL;
  return count < MAX_UNLIT_TILES;
}

static void
render_tile (DunCells *self, GkPainter *painter, int tile)
{
  const DunLook *look = self->look;
  cairo_surface_t *surface = keeps_unlit (self, tile) ? copy_unlit (self, painter, tile)
                                                      : render_cells (self, painter, tile);

  if (look->light_cells != NULL)
    look->light_cells (&self->ground, surface, get_cells_of_tile (tile));
  gk_tiles_set (self->tiles, tile, surface);
  self->changes[tile] = UP_TO_DATE;
  if (!depends_on (self, tile, is_in_sight))
    gk_tiles_set (self->unlit, tile, NULL);
}

/* Of the tiles in @view with the most urgent change, the nearest to its middle; or -1. */
static int
find_outdated (const DunCells *self, cairo_rectangle_int_t view)
{
  int found = -1, least = 0;
  Change most = UP_TO_DATE;

  for (int tile = 0; tile < N_TILES; tile++)
    {
      cairo_rectangle_int_t area = gk_tiles_get_area (self->tiles, tile);
      int distance = ABS (2 * (area.x - view.x) + area.width - view.width) +
                     ABS (2 * (area.y - view.y) + area.height - view.height);

      if ((self->changes[tile] > most || (self->changes[tile] == most && distance < least)) &&
          gk_tiles_overlap (self->tiles, tile, view))
        {
          found = tile;
          most = self->changes[tile];
          least = distance;
        }
    }
  return found;
}

static void
start_tiles (DunCells *self, int unit)
{
  dun_cells_forget (self);
  self->tiles =
    gk_tiles_new ((GkTiling) { { -unit / 2, -unit / 2, DUN_WIDTH * unit, DUN_HEIGHT * unit },
                               TILE_CELLS * unit,
                               TILE_CELLS * unit });
  self->unlit = gk_tiles_new (self->tiles->tiling);
  memset (self->changes, UP_TO_DATE, sizeof self->changes);
}

gboolean
dun_cells_paint (DunCells *self, const GkBackground *background, int max_renewed)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (background != NULL, FALSE);

  GkPainter *painter = background->painter;
  cairo_t *cr = painter->cr;
  cairo_rectangle_int_t view = painter->view;
  int outdated;

  self->ground.floor_texture = background->tiles->surfaces[DUN_FLOOR_TEXTURE];
  self->ground.wall_texture = background->tiles->surfaces[DUN_WALL_TEXTURE];
  self->ground.bedrock_texture = self->look->has_scenery && !self->ground.high_contrast
                                   ? background->tiles->surfaces[DUN_BEDROCK_TEXTURE]
                                   : NULL;
  if (self->tiles == NULL || self->tiles->tiling.tile_width != TILE_CELLS * painter->unit)
    start_tiles (self, painter->unit);

  /* The margin keeps a shake from rendering the same tiles repeatedly. */
  gk_tiles_drop_outside (self->tiles, gk_area_grow (view, painter->unit / 3));
  gk_tiles_drop_outside (self->unlit, gk_area_grow (view, painter->unit / 3));
  for (int tile = 0; tile < N_TILES; tile++)
    if (self->tiles->surfaces[tile] != NULL)
      continue;
    else if (!gk_tiles_overlap (self->tiles, tile, view))
      self->changes[tile] = UP_TO_DATE;
    else if (self->changes[tile] == UP_TO_DATE && depends_on (self, tile, is_known))
      {
        render_tile (self, painter, tile);
        max_renewed--;
      }
  while ((outdated = find_outdated (self, view)) >= 0 && max_renewed-- > 0)
    render_tile (self, painter, outdated);
  gk_painter_set_target (painter, cr, view);
  gk_tiles_paint_on (self->tiles, painter, self->ground.bedrock_texture);
  return outdated >= 0;
}
