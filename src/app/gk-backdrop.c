#include "app/gk-backdrop.h"

#include "app/gk-shown-canvas.h"
#include "view/gk-canvas.h"

#define DECLARED_OPAQUE "gk-declared-opaque"

/* The same condition as in pages.css. */
static gboolean
is_needed (GtkWidget *window)
{
  return gtk_widget_has_css_class (window, "playing") &&
         (gtk_widget_has_css_class (window, "fullscreen") ||
          gtk_widget_has_css_class (window, "maximized"));
}

static void
fill (GtkSnapshot *snapshot, float left, float top, float right, float bottom)
{
  gtk_snapshot_append_color (snapshot, &(GdkRGBA) { GK_RGB (GK_VOID), 1 },
                             &GRAPHENE_RECT_INIT (left, top, right - left, bottom - top));
}

static void
fill_around (GtkSnapshot *snapshot, const graphene_rect_t *hole, float width, float height)
{
  graphene_point_t first, last;

  graphene_rect_get_top_left (hole, &first);
  graphene_rect_get_bottom_right (hole, &last);
  fill (snapshot, 0, 0, width, first.y);
  fill (snapshot, 0, first.y, first.x, last.y);
  fill (snapshot, last.x, first.y, width, last.y);
  fill (snapshot, 0, last.y, width, height);
}

/* The part of @window that a canvas covers, which is empty if there is none. */
static graphene_rect_t
find_covered (GtkWidget *window)
{
  GtkWidget *canvas = gk_find_shown_canvas (window);
  graphene_point_t corner;
  graphene_rect_t covered;
  GkPixelGrid grid;

  if (canvas == NULL || !gtk_widget_compute_point (canvas, window, graphene_point_zero (), &corner))
    return *graphene_rect_zero ();
  grid = gk_pixel_grid_for_widget (canvas);
  /* At some scales Cairo leaves the outermost pixels slightly transparent. */
  covered = gk_pixel_grid_get_bounds (
    &grid, gk_area_grow ((cairo_rectangle_int_t) { 0, 0, grid.width, grid.height }, -1));
  graphene_rect_offset (&covered, corner.x, corner.y);
  return covered;
}

/* GTK takes a window without a background to be transparent, and the compositor would then blend
 * it with what is behind. GTK 4.8 says so anew after every layout. */
static void
declare_opaque (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  cairo_region_t *whole = cairo_region_create_rectangle (&(cairo_rectangle_int_t) {
    0, 0, gdk_surface_get_width (surface), gdk_surface_get_height (surface) });

  gdk_surface_set_opaque_region (surface, whole);
  cairo_region_destroy (whole);
  g_object_set_data (G_OBJECT (surface), DECLARED_OPAQUE, GINT_TO_POINTER (TRUE));
}

/* The window may be getting its shadow back. GTK then works out what is opaque. */
static void
classes_changed (GtkWidget *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  if (surface != NULL && !is_needed (window) &&
      g_object_steal_data (G_OBJECT (surface), DECLARED_OPAQUE) != NULL)
    gdk_surface_set_opaque_region (surface, NULL);
}

void
gk_backdrop_attach (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_signal_connect (window, "notify::css-classes", G_CALLBACK (classes_changed), NULL);
}

void
gk_backdrop_snapshot (GtkWindow *window, GtkSnapshot *snapshot)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  GtkWidget *widget = GTK_WIDGET (window);
  graphene_rect_t covered;

  if (!is_needed (widget))
    return;
  covered = find_covered (widget);
  fill_around (snapshot, &covered, (float) gtk_widget_get_width (widget),
               (float) gtk_widget_get_height (widget));
  declare_opaque (window);
}
