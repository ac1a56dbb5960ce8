#include "games/thief/view/pointer.h"

#include "games/thief/view/background.h"

#include <math.h>

/* Less than this is a bump of the desk. */
#define NUDGE_PIXELS 12

static void
moved (ThiefPointer *self, double x, double y)
{
  self->at = (GkPoint) { x, y };
  if (!self->known)
    self->rest = self->at;
  self->known = TRUE;
  self->outside = FALSE;
  self->in_charge |= hypot (x - self->rest.x, y - self->rest.y) > NUDGE_PIXELS;
}

static void
left (ThiefPointer *self)
{
  GtkNative *native = gtk_widget_get_native (self->canvas);
  GdkDevice *device =
    gdk_seat_get_pointer (gdk_display_get_default_seat (gtk_widget_get_display (self->canvas)));
  double x, y, dx, dy;

  self->outside = TRUE;
  /* Elsewhere in the window, its place is still known. */
  if (native == NULL || device == NULL ||
      !gdk_surface_get_device_position (gtk_native_get_surface (native), device, &x, &y, NULL))
    return;
  gtk_native_get_surface_transform (native, &dx, &dy);
  gtk_widget_translate_coordinates (GTK_WIDGET (native), self->canvas, x - dx, y - dy, &self->at.x,
                                    &self->at.y);
}

void
thief_pointer_attach (ThiefPointer *self, GtkWidget *canvas)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  *self = (ThiefPointer) { canvas, .in_charge = TRUE, .outside = TRUE };
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left), self);
  gtk_widget_add_controller (canvas, motion);
}

void
thief_pointer_yield (ThiefPointer *self)
{
  self->in_charge = FALSE;
  self->rest = self->at;
}

/* A pointer that has left the window sends no more positions, so it is taken to have gone by the
 * shortest way: that gathers and meets the least that it can have. */
static ThiefPoint
push_over_border (ThiefPoint point)
{
  int clearance = thief_get_clearance (point);

  if (clearance <= 0)
    return point;
  if (clearance == point.x || clearance == THIEF_WIDTH - point.x)
    return (ThiefPoint) { clearance == point.x ? 0 : THIEF_WIDTH, point.y };
  return (ThiefPoint) { point.x, clearance == point.y ? 0 : THIEF_HEIGHT };
}

ThiefPoint
thief_pointer_locate (const ThiefPointer *self, int unit)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (self->canvas);
  cairo_rectangle_int_t view = thief_background_get_view (unit, grid.width, grid.height);
  GkPoint pixel =
    gk_point_add (gk_pixel_grid_locate (&grid, self->at.x, self->at.y), view.x, view.y);
  ThiefPoint point = { (int) (pixel.x * THIEF_UNIT / unit), (int) (pixel.y * THIEF_UNIT / unit) };

  return self->outside ? push_over_border (point) : point;
}
