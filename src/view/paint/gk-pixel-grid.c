#include "view/paint/gk-pixel-grid.h"

#include "view/gk-compat.h"

#include <math.h>

/* 1.5 MiB. With smaller strips, more shapes span two strips and are rasterised twice. */
#define STRIP_PIXELS (384 * 1024)

/* An edge this near to a whole device pixel is on it, but for rounding errors. */
#define SLACK 0.001

GkPixelGrid
gk_pixel_grid_for_area (const graphene_rect_t *bounds, double scale)
{
  double left = bounds->origin.x * scale, top = bounds->origin.y * scale;
  double first_column = ceil (left - SLACK), first_row = ceil (top - SLACK);

  return (GkPixelGrid) {
    .scale = scale,
    .corner = { left - first_column, top - first_row },
    .width = (int) fmax (floor (left + bounds->size.width * scale + SLACK) - first_column, 0),
    .height = (int) fmax (floor (top + bounds->size.height * scale + SLACK) - first_row, 0),
  };
}

GkPixelGrid
gk_pixel_grid_for_widget (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  graphene_rect_t bounds =
    GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  double shadow_x, shadow_y;

  if (surface == NULL || !gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                                    graphene_point_zero (), &bounds.origin))
    return gk_pixel_grid_for_area (&bounds, 1);
  gtk_native_get_surface_transform (native, &shadow_x, &shadow_y);
  graphene_rect_offset (&bounds, (float) shadow_x, (float) shadow_y);
  return gk_pixel_grid_for_area (&bounds, gk_compat_get_scale (surface));
}

void
gk_pixel_grid_apply (const GkPixelGrid *self, cairo_t *cr)
{
  g_return_if_fail (self != NULL && self->scale > 0);

  cairo_scale (cr, 1 / self->scale, 1 / self->scale);
  cairo_translate (cr, -self->corner.x, -self->corner.y);
}

GkPoint
gk_pixel_grid_locate (const GkPixelGrid *self, double x, double y)
{
  return gk_point_add (self->corner, x * self->scale, y * self->scale);
}

graphene_rect_t
gk_pixel_grid_get_bounds (const GkPixelGrid *self, cairo_rectangle_int_t pixels)
{
  return GRAPHENE_RECT_INIT ((pixels.x - self->corner.x) / self->scale,
                             (pixels.y - self->corner.y) / self->scale, pixels.width / self->scale,
                             pixels.height / self->scale);
}

void
gk_pixel_grid_snapshot_in_strips (GtkWidget *area, GtkSnapshot *snapshot)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (area);
  int rows = MAX (STRIP_PIXELS / MAX (grid.width, 1), 1);
  GtkSnapshot *whole = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_DRAWING_AREA))->snapshot (area, whole);
  node = gtk_snapshot_free_to_node (whole);
  for (int top = 0; top < grid.height && node != NULL; top += rows)
    {
      graphene_rect_t strip = gk_pixel_grid_get_bounds (
        &grid, (cairo_rectangle_int_t) { 0, top, grid.width, MIN (rows, grid.height - top) });

      gtk_snapshot_push_clip (snapshot, &strip);
      gtk_snapshot_append_node (snapshot, node);
      gtk_snapshot_pop (snapshot);
    }
}
