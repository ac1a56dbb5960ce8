#include "ui/gk-sizing.h"

/* For the desktop's own panels. */
#define PANEL_HEIGHT 64

/* What was last applied. Other settings must not undo a size that the user has dragged out. */
typedef struct
{
  int width, height;
  gboolean fullscreen;
} Size;

GdkRectangle
gk_sizing_get_room (GtkWidget *widget)
{
  GdkDisplay *display = gtk_widget_get_display (widget);
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  g_autoptr (GdkMonitor) first = g_list_model_get_item (gdk_display_get_monitors (display), 0);
  GdkMonitor *monitor =
    surface != NULL ? gdk_display_get_monitor_at_surface (display, surface) : NULL;
  GdkRectangle room = { 0, 0, G_MAXINT, G_MAXINT };

  if (monitor != NULL || first != NULL)
    gdk_monitor_get_geometry (monitor != NULL ? monitor : first, &room);
  room.height -= PANEL_HEIGHT;
  return room;
}

static void
follow (GtkWindow *window, GkSettings *settings)
{
  Size *applied = g_object_get_data (G_OBJECT (window), "gk-size");
  Size size = { gk_settings_get (settings, GK_SETTING_WIDTH),
                gk_settings_get (settings, GK_SETTING_HEIGHT),
                gk_settings_get (settings, GK_SETTING_FULLSCREEN) };
  GdkRectangle room = gk_sizing_get_room (GTK_WIDGET (window));

  if (size.width == applied->width && size.height == applied->height &&
      size.fullscreen == applied->fullscreen)
    return;
  *applied = size;
  gtk_window_unmaximize (window);
  gtk_window_set_default_size (window, MIN (size.width, room.width),
                               MIN (size.height, room.height));
  g_object_set (window, "fullscreened", size.fullscreen, NULL);
}

void
gk_sizing_attach (GtkWindow *window, GkSettings *settings)
{
  g_object_set_data_full (G_OBJECT (window), "gk-size", g_new0 (Size, 1), g_free);
  g_signal_connect_object (settings, "changed", G_CALLBACK (follow), window, G_CONNECT_SWAPPED);
  follow (window, settings);
}
