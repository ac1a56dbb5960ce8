/* Tests how bright the background of a dark level is painted. */
#include "games/labyrinth/view/darkness.h"
#include "games/labyrinth/view/dimming.h"
#include "games/labyrinth/view/light-map.h"
#include "support.h"

#include <math.h>

#define OPAQUE 0xff000000
#define WHITE 0xffffff
#define N_CELLS 9
/* Positions, the light on each axis and the result are all rounded to 256ths. */
#define TOLERANCE 4

static guchar *
find_bytes (cairo_surface_t *surface, int x, int y)
{
  int depth = cairo_image_surface_get_format (surface) == CAIRO_FORMAT_A8 ? 1 : 4;

  return cairo_image_surface_get_data (surface) +
         (gsize) y * cairo_image_surface_get_stride (surface) + (gsize) x * depth;
}

static guint32 *
find_pixel (cairo_surface_t *surface, int x, int y)
{
  return (gpointer) find_bytes (surface, x, y);
}

static guint32
get_noise (int x, int y)
{
  return (guint32) (y * 4099 + x) * 2654435761U;
}

static guint32
get_white (int x, int y)
{
  return WHITE;
}

static GkTiles *
new_tiles (GkTiling tiling, guint32 (*get_colour) (int x, int y))
{
  GkTiles *tiles = gk_tiles_new (tiling);

  for (int tile = 0; tile < tiles->count; tile++)
    {
      cairo_rectangle_int_t area = gk_tiles_get_area (tiles, tile);
      cairo_surface_t *surface = gk_tile_new (area);

      for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
          *find_pixel (surface, x, y) = get_colour (area.x + x, area.y + y);
      cairo_surface_mark_dirty (surface);
      gk_tiles_set (tiles, tile, surface);
    }
  return tiles;
}

/* Each pixel is like none of its neighbours, but has at least half the light, so that the map is
 * not so steep that a rounded position matters. */
static cairo_surface_t *
new_uneven_light (void)
{
  cairo_surface_t *map = lab_light_map_new ();

  for (int y = 0; y < cairo_image_surface_get_height (map); y++)
    for (int x = 0; x < cairo_image_surface_get_width (map); x++)
      *find_bytes (map, x, y) = get_noise (x, y) >> 25 | 0x80;
  cairo_surface_mark_dirty (map);
  return map;
}

/* From 0 to 1, at the middle of a pixel of the background. */
static double
sample_light (cairo_surface_t *map, int unit, int x, int y)
{
  double column = lab_light_map_locate ((x + 0.5) / unit) - 0.5, right = fmod (column, 1);
  double row = lab_light_map_locate ((y + 0.5) / unit) - 0.5, down = fmod (row, 1);
  const guchar *above = find_bytes (map, (int) column, (int) row);
  const guchar *below = find_bytes (map, (int) column, (int) row + 1);

  return ((above[0] * (1 - right) + above[1] * right) * (1 - down) +
          (below[0] * (1 - right) + below[1] * right) * down) /
         255;
}

static void
assert_dimmed (guint32 shown, guint32 lit, double light)
{
  for (int shift = 0; shift < 24; shift += 8)
    {
      double dark = GK_VOID >> shift & 0xff;

      g_assert_cmpfloat_with_epsilon (shown >> shift & 0xff,
                                      dark + ((lit >> shift & 0xff) - dark) * light, TOLERANCE);
    }
}

/* Plays @node onto a screen in strips, as GTK does with a canvas. */
static cairo_surface_t *
show (GskRenderNode *node, const GkPixelGrid *grid, int strip_rows)
{
  cairo_surface_t *screen =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, grid->width, grid->height);

  for (int top = 0; top < grid->height; top += strip_rows)
    {
      g_autoptr (cairo_t) cr = cairo_create (screen);

      cairo_rectangle (cr, 0, top, grid->width, strip_rows);
      cairo_clip (cr);
      cairo_scale (cr, grid->scale, grid->scale);
      gsk_render_node_draw (node, cr);
    }
  cairo_surface_flush (screen);
  return screen;
}

/* One tile is missing, and the view may reach beyond the background on any side. */
static void
check_random_view (GRand *random, cairo_surface_t *light)
{
  int unit = g_rand_int_range (random, LAB_LIGHT_UNIT, 50);
  GkTiling tiling = { { -unit / 2, -unit * 9 / 10, N_CELLS * unit, N_CELLS * unit },
                      g_rand_int_range (random, 3, 90),
                      g_rand_int_range (random, 3, 60) };
  GkTiles *tiles = new_tiles (tiling, get_noise);
  int missing = g_rand_int_range (random, 0, tiles->count);
  GdkRectangle gap = gk_tiles_get_area (tiles, missing);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 90, 70);
  GkPixelGrid grid = gk_pixel_grid_for_area (&bounds, g_rand_int_range (random, 120, 241) / 120.0);
  GdkRectangle view = { g_rand_int_range (random, -60, N_CELLS * unit - 30),
                        g_rand_int_range (random, -60, N_CELLS * unit - 30), grid.width,
                        grid.height };
  g_autoptr (GskRenderNode) node = gsk_cairo_node_new (&bounds);
  g_autoptr (GkPainter) painter = gk_painter_new (unit);
  g_autoptr (cairo_surface_t) screen = NULL;
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  gk_tiles_set (tiles, missing, NULL);
  gk_pixel_grid_apply (&grid, cr);
  gk_painter_set_target (painter, cr, view);
  lab_dimming_paint (tiles, painter, light);
  cairo_destroy (cr);

  /* A frame may be shown again after its tiles have been dropped. */
  gk_tiles_free (tiles);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  screen = show (node, &grid, g_rand_int_range (random, 5, 80));

  /* At some scales Cairo leaves a canvas's outermost pixels slightly transparent. */
  for (int y = view.y + 1; y < view.y + view.height - 1; y++)
    for (int x = view.x + 1; x < view.x + view.width - 1; x++)
      {
        guint32 shown = *find_pixel (screen, x - view.x, y - view.y);

        g_assert_cmphex (shown & OPAQUE, ==, OPAQUE);
        if (gdk_rectangle_contains_point (&tiling.bounds, x, y) &&
            !gdk_rectangle_contains_point (&gap, x, y))
          assert_dimmed (shown, get_noise (x, y), sample_light (light, unit, x, y));
        else
          g_assert_cmphex (shown, ==, OPAQUE | GK_VOID);
      }
}

static void
test_each_pixel_has_its_light_at_any_scale (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (cairo_surface_t) light = new_uneven_light ();

  for (int i = sweep_size (150, 3000); i > 0; i--)
    check_random_view (random, light);
}

/* A row of white cells. The hero has been at its left end, and stands in its middle. */
static void
test_lamp_is_bright_and_the_way_back_dim (void)
{
  const int unit = 20, n_cells = 30, middle = 14;
  const cairo_rectangle_int_t bounds = { 0, 0, n_cells * unit, unit };
  Labyrinth *game = create_state (&labyrinth_rules, 1, 1);
  g_autoptr (GkPainter) painter = gk_painter_new (unit);
  g_autoptr (GkTiles) tiles = new_tiles ((GkTiling) { bounds, unit, unit }, get_white);
  g_autofree GkTileNeed *needs = g_new0 (GkTileNeed, tiles->count);
  g_autoptr (GArray) lamps = g_array_new (FALSE, FALSE, sizeof (GkPoint));
  GkBackground background = { { 1, unit, FALSE, tiles->tiling }, painter, tiles, needs, lamps };
  g_autoptr (cairo_t) cr = gk_tile_start (bounds, painter);
  LabScene scene = {
    &(GkFrame) { &background },   painter, game, .dark = TRUE, .hero.spot = { middle, 0 },
    .next_landing = { middle, 0 }
  };
  LabDarkness darkness = { 0 };
  const guint32 *pixels = find_pixel (cairo_get_target (cr), 0, 0);

  memset (game->visited, 0, sizeof game->visited);
  game->visited[lab_cell (0, 0)] = TRUE;
  lab_darkness_paint_background (&darkness, &scene);
  lab_darkness_clear (&darkness);

  assert_dimmed (pixels[0], WHITE, 0.46);
  g_assert_cmpint (needs[0], ==, GK_TILE_REQUIRED);
  g_assert_cmpint (needs[middle], ==, GK_TILE_REQUIRED);
  g_assert_cmpint (needs[n_cells - 1], ==, GK_TILE_UNUSED);
  /* The ground fades as the things on it do. */
  for (int x = middle * unit; x < bounds.width; x++)
    assert_dimmed (pixels[x], WHITE,
                   lab_darkness_get_light (&scene, (GkPoint) { (x + 0.5) / unit, 0 }));
  labyrinth_rules.free (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* The types of GSK are registered by gtk_init(), or by this, with no display. */
  g_type_ensure (GSK_TYPE_CAIRO_NODE);
  g_test_add_func ("/darkness/each-pixel-has-its-light-at-any-scale",
                   test_each_pixel_has_its_light_at_any_scale);
  g_test_add_func ("/darkness/lamp-is-bright-and-the-way-back-dim",
                   test_lamp_is_bright_and_the_way_back_dim);
  return g_test_run ();
}
