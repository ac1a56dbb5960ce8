#include "view/widgets/gk-bitmap-bin.h"

#include "view/paint/gk-bitmap.h"
#include "view/paint/gk-pixel-grid.h"

/* A larger bitmap is no quicker to copy than its boxes and text are to paint. */
#define MAX_PIXELS 700000

struct _GkBitmapBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (GkBitmapBin, gk_bitmap_bin, ADW_TYPE_BIN)

static cairo_surface_t *
render (GskRenderNode *node, const GkPixelGrid *grid)
{
  cairo_surface_t *pixels =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, grid->width, grid->height);
  g_autoptr (cairo_t) cr = NULL;

  cairo_surface_set_device_scale (pixels, grid->scale, grid->scale);
  cr = cairo_create (pixels);
  cairo_translate (cr, grid->corner.x / grid->scale, grid->corner.y / grid->scale);
  gsk_render_node_draw (node, cr);
  cairo_surface_set_device_scale (pixels, 1, 1);
  return pixels;
}

/* GTK calls this only when something inside has changed. */
static void
gk_bitmap_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (widget);
  GtkSnapshot *inside = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (cairo_surface_t) pixels = NULL;
  g_autoptr (cairo_t) cr = NULL;

  GTK_WIDGET_CLASS (gk_bitmap_bin_parent_class)->snapshot (widget, inside);
  node = gtk_snapshot_free_to_node (inside);
  if (node == NULL)
    return;
  if (grid.width * grid.height > MAX_PIXELS)
    {
      gtk_snapshot_append_node (snapshot, node);
      return;
    }
  pixels = render (node, &grid);
  cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                              gtk_widget_get_height (widget)));
  gk_pixel_grid_apply (&grid, cr);
  gk_set_source_exact (cr, pixels, 0, 0);
  cairo_paint (cr);
}

static void
gk_bitmap_bin_class_init (GkBitmapBinClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = gk_bitmap_bin_snapshot;
}

static void
gk_bitmap_bin_init (GkBitmapBin *self)
{
}
