#include "app/gk-x11.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

/* Measured from the corner of @window's contents. */
static GdkRectangle
locate_screen (GtkNative *window)
{
  GdkSurface *surface = gtk_native_get_surface (window);
  Display *display = GDK_SURFACE_XDISPLAY (surface);
  int scale = gdk_surface_get_scale_factor (surface), x, y;
  double shadow_x, shadow_y;
  XWindowAttributes root;
  Window child;

  XGetWindowAttributes (display, DefaultRootWindow (display), &root);
  XTranslateCoordinates (display, root.root, GDK_SURFACE_XID (surface), 0, 0, &x, &y, &child);
  gtk_native_get_surface_transform (window, &shadow_x, &shadow_y);
  return (GdkRectangle) { x / scale - (int) shadow_x, y / scale - (int) shadow_y,
                          root.width / scale, root.height / scale };
}
#endif

gboolean
gk_widget_is_on_x11 (GtkWidget *widget)
{
#ifdef GDK_WINDOWING_X11
  return GDK_IS_X11_DISPLAY (gtk_widget_get_display (widget));
#else
  return FALSE;
#endif
}

GdkRectangle
gk_window_get_area_on_screen (GtkWindow *window)
{
  g_return_val_if_fail (GTK_IS_WINDOW (window), (GdkRectangle) { 0 });

  GtkWidget *widget = GTK_WIDGET (window);
  GdkRectangle area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

#ifdef GDK_WINDOWING_X11
  if (gk_widget_is_on_x11 (widget))
    {
      GdkRectangle screen = locate_screen (GTK_NATIVE (window));

      gdk_rectangle_intersect (&area, &screen, &area);
    }
#endif
  return area;
}
