#include "games/thief/view/pointer.h"

#include "games/thief/view/background.h"

#include <math.h>

/* A smaller movement is taken to be accidental, and does not take control from the keys. */
#define NUDGE_PIXELS 60

static void
pointer_moved (ThiefPointer *self, double x, double y)
{
  self->at = (GkPoint) { x, y };
  if (!self->known)
    self->rest = self->at;
  self->known = TRUE;
  self->outside = FALSE;
  self->has_control |= hypot (x - self->rest.x, y - self->rest.y) > NUDGE_PIXELS;
}

static void
pointer_left (ThiefPointer *self)
{
  GtkNative *native = gtk_widget_get_native (self->canvas);
  GdkDevice *device =
    gdk_seat_get_pointer (gdk_display_get_default_seat (gtk_widget_get_display (self->canvas)));
  double x, y, dx, dy;

  self->outside = TRUE;
  /* If the pointer is still elsewhere in the window, its position can be read. */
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
  GtkEventController *motion;

  g_return_if_fail (self != NULL);
  g_return_if_fail (GTK_IS_WIDGET (canvas));

  *self = (ThiefPointer) { canvas, .has_control = TRUE, .outside = TRUE };
  motion = gtk_event_controller_motion_new ();
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  gtk_widget_add_controller (canvas, motion);
}

void
thief_pointer_yield (ThiefPointer *self)
{
  self->has_control = FALSE;
  self->rest = self->at;
}

/* A pointer that has left the window reports no more positions. Assume that it went straight to the
 * nearest border, since that path meets the fewest gems and guards. */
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
  ThiefPoint point;

  g_return_val_if_fail (unit > 0, ((ThiefPoint) { 0 }));

  point = (ThiefPoint) { (int) (pixel.x * THIEF_UNIT / unit), (int) (pixel.y * THIEF_UNIT / unit) };
  return self->outside ? push_over_border (point) : point;
}
