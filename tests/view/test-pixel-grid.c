/* Tests that drawing lands on whole device pixels at fractional scales. */
#include "view/paint/gk-pixel-grid.h"
#include "view/paint/gk-tiles.h"

#include <math.h>

#define SIDE 40
#define OPAQUE 0xff000000

static guint32
get_pixel (cairo_surface_t *surface, int x, int y)
{
  const guchar *row =
    cairo_image_surface_get_data (surface) + (gsize) y * cairo_image_surface_get_stride (surface);

  return ((const guint32 *) (gconstpointer) row)[x];
}

/* Every pixel has its own colour, and a blend of two pixels matches neither. */
static cairo_surface_t *
new_noise (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (surface);

  for (guint32 i = 0; i < SIDE * SIDE; i++)
    pixels[i] = i * 2654435761U | OPAQUE;
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* Records the drawing and then plays it onto the screen, as GTK does. @bitmap is the only tile. */
static cairo_surface_t *
show (cairo_surface_t *bitmap, const graphene_rect_t *bounds, const GkPixelGrid *grid)
{
  g_autoptr (GskRenderNode) node =
    gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, bounds->size.width, bounds->size.height));
  cairo_surface_t *screen = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 300, 300);
  g_autoptr (cairo_t) screen_cr = cairo_create (screen);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  g_autoptr (GkTiles) tiles = gk_tiles_new ((GkTiling) { { 5, 7, SIDE, SIDE }, SIDE, SIDE });
  g_autoptr (GkPainter) painter = gk_painter_new (SIDE);

  gk_tiles_set (tiles, 0, cairo_surface_reference (bitmap));
  gk_pixel_grid_apply (grid, cr);
  gk_painter_set_target (painter, cr, (cairo_rectangle_int_t) { 0, 0, grid->width, grid->height });
  gk_tiles_paint (tiles, painter);
  cairo_destroy (cr);

  cairo_scale (screen_cr, grid->scale, grid->scale);
  cairo_translate (screen_cr, bounds->origin.x, bounds->origin.y);
  gsk_render_node_draw (node, screen_cr);
  cairo_surface_flush (screen);
  return screen;
}

static void
check_scale (cairo_surface_t *bitmap, double scale, int offset)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (offset, 3 * offset, 70, 70);
  GkPixelGrid grid = gk_pixel_grid_for_area (&bounds, scale);
  g_autoptr (cairo_surface_t) screen = show (bitmap, &bounds, &grid);
  /* Wherever the pointer is on the screen, it is over the pixel that the grid says. */
  GkPoint pointer = gk_pixel_grid_locate (&grid, 20, 20);
  int left = (int) lround ((bounds.origin.x + 20) * scale - pointer.x);
  int top = (int) lround ((bounds.origin.y + 20) * scale - pointer.y);

  g_assert_cmpfloat (grid.width, <=, 70 * scale + 0.01);
  g_assert_cmpfloat (grid.width, >, 70 * scale - 2);
  /* Nothing is painted behind a canvas, so it must be opaque, but for its outermost pixels. */
  for (int y = 1; y < grid.height - 1; y++)
    for (int x = 1; x < grid.width - 1; x++)
      g_assert_cmphex (get_pixel (screen, left + x, top + y), ==,
                       x >= 5 && x < 5 + SIDE && y >= 7 && y < 7 + SIDE
                         ? get_pixel (bitmap, x - 5, y - 7)
                         : OPAQUE | GK_VOID);
}

/* Wayland's scales come in 120ths. */
static void
test_bitmap_reaches_the_screen_pixel_for_pixel_at_every_scale (void)
{
  g_autoptr (cairo_surface_t) bitmap = new_noise ();

  for (int parts = 120; parts <= 240; parts++)
    for (int offset = 0; offset < 8; offset++)
      check_scale (bitmap, parts / 120.0, offset);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* The types of GSK are registered by gtk_init(), or by this, with no display. */
  g_type_ensure (GSK_TYPE_CAIRO_NODE);
  g_test_add_func ("/pixel-grid/bitmap-reaches-the-screen-pixel-for-pixel-at-every-scale",
                   test_bitmap_reaches_the_screen_pixel_for_pixel_at_every_scale);
  return g_test_run ();
}
