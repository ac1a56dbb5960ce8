#include "view/widgets/gk-bitmap-bin.h"

#include "core/gk-heap.h"
#include "view/paint/gk-bitmap.h"
#include "view/paint/gk-pixel-grid.h"

#include <math.h>

/* A larger bitmap is no quicker to copy than its boxes and text are to paint. */
#define MAX_PIXELS 700000

/* Or the heap would grow and shrink on every frame that copies the bitmap. */
G_STATIC_ASSERT (MAX_PIXELS * sizeof (guint32) < (gsize) GK_HEAP_SLACK_BYTES);

struct _GkBitmapBin
{
  AdwBin parent_instance;

  gboolean lags;
  GskRenderNode *shown; /* if it lags: what to show for one more frame after a change */
  int width, height;    /* for which that was rendered */
};

G_DEFINE_FINAL_TYPE (GkBitmapBin, gk_bitmap_bin, ADW_TYPE_BIN)

enum
{
  PROP_LAGS = 1,
};

/* The device pixels that @node touches, and one more all round, because GTK may move the bitmap by
 * part of a pixel. */
static cairo_rectangle_int_t
measure (GskRenderNode *node, const GkPixelGrid *grid)
{
  graphene_rect_t bounds;
  GkPoint first;

  gsk_render_node_get_bounds (node, &bounds);
  first = gk_pixel_grid_locate (grid, bounds.origin.x, bounds.origin.y);
  return gk_area_grow (
    (cairo_rectangle_int_t) { (int) floor (first.x), (int) floor (first.y),
                              (int) ceil (bounds.size.width * grid->scale) + 1,
                              (int) ceil (bounds.size.height * grid->scale) + 1 },
    1);
}

static cairo_surface_t *
render (GskRenderNode *node, const GkPixelGrid *grid, cairo_rectangle_int_t area)
{
  cairo_surface_t *pixels =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  g_autoptr (cairo_t) cr = NULL;

  cairo_surface_set_device_scale (pixels, grid->scale, grid->scale);
  cr = cairo_create (pixels);
  cairo_translate (cr, (grid->corner.x - area.x) / grid->scale,
                   (grid->corner.y - area.y) / grid->scale);
  gsk_render_node_draw (node, cr);
  cairo_surface_set_device_scale (pixels, 1, 1);
  return pixels;
}

/* Cairo copies a node quickly only if it is clipped to whole pixels, and to less than it holds. So
 * the clip is the bitmap's own, and the node is larger. */
static void
append_bitmap (GtkSnapshot *snapshot,
               GskRenderNode *node,
               const GkPixelGrid *grid,
               cairo_rectangle_int_t area)
{
  static const cairo_user_data_key_t key;
  cairo_surface_t *pixels = render (node, grid, area);
  graphene_rect_t bounds = gk_pixel_grid_get_bounds (grid, area);
  cairo_t *cr;

  gtk_snapshot_push_clip (snapshot, &bounds);
  graphene_rect_inset (&bounds, -1, -1);
  graphene_rect_round_extents (&bounds, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  gk_pixel_grid_apply (grid, cr);
  gk_set_source_exact (cr, pixels, area.x, area.y);
  cairo_paint (cr);
  /* Cairo would copy the bitmap if it were destroyed before the recording. */
  cairo_surface_set_user_data (cairo_get_target (cr), &key, pixels,
                               (cairo_destroy_func_t) cairo_surface_destroy);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
}

static void
append_child (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (widget);
  GtkSnapshot *inside = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_rectangle_int_t area;

  GTK_WIDGET_CLASS (gk_bitmap_bin_parent_class)->snapshot (widget, inside);
  node = gtk_snapshot_free_to_node (inside);
  if (node == NULL)
    return;
  area = measure (node, &grid);
  if (area.width * area.height > MAX_PIXELS)
    gtk_snapshot_append_node (snapshot, node);
  else
    append_bitmap (snapshot, node, &grid, area);
}

static gboolean
catch_up (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  g_clear_pointer (&GK_BITMAP_BIN (widget)->shown, gsk_render_node_unref);
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

/* GTK calls this only when something inside has changed. */
static void
gk_bitmap_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GkBitmapBin *self = GK_BITMAP_BIN (widget);

  if (self->shown != NULL && self->width == gtk_widget_get_width (widget) &&
      self->height == gtk_widget_get_height (widget))
    gtk_widget_add_tick_callback (widget, catch_up, NULL, NULL);
  else if (self->lags)
    {
      GtkSnapshot *own = gtk_snapshot_new ();

      append_child (widget, own);
      g_clear_pointer (&self->shown, gsk_render_node_unref);
      self->shown = gtk_snapshot_free_to_node (own);
      self->width = gtk_widget_get_width (widget);
      self->height = gtk_widget_get_height (widget);
    }
  else
    append_child (widget, snapshot);
  if (self->shown != NULL)
    gtk_snapshot_append_node (snapshot, self->shown);
}

static void
gk_bitmap_bin_unmap (GtkWidget *widget)
{
  g_clear_pointer (&GK_BITMAP_BIN (widget)->shown, gsk_render_node_unref);

  GTK_WIDGET_CLASS (gk_bitmap_bin_parent_class)->unmap (widget);
}

static void
gk_bitmap_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GK_BITMAP_BIN (object)->lags = g_value_get_boolean (value);
}

static void
gk_bitmap_bin_class_init (GkBitmapBinClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = gk_bitmap_bin_set_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_LAGS,
    g_param_spec_boolean ("lags", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  GTK_WIDGET_CLASS (klass)->unmap = gk_bitmap_bin_unmap;
  GTK_WIDGET_CLASS (klass)->snapshot = gk_bitmap_bin_snapshot;
}

static void
gk_bitmap_bin_init (GkBitmapBin *self)
{
}
