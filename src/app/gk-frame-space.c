#include "app/gk-frame-space.h"

#include "app/gk-x11.h"
#include "core/gk-heap-space.h"

#define KEY "gk-frame-space"

static void
hold (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  gsize scale = gdk_surface_get_scale_factor (surface);

  gk_heap_space_hold (g_object_get_data (G_OBJECT (window), KEY),
                      sizeof (guint32) * scale * scale * gdk_surface_get_width (surface) *
                        gdk_surface_get_height (surface));
}

static void
follow_frames (GtkWidget *window)
{
  if (gk_widget_is_on_x11 (window))
    g_signal_connect_object (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (hold),
                             window, G_CONNECT_SWAPPED);
}

void
gk_frame_space_attach (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_object_set_data_full (G_OBJECT (window), KEY, gk_heap_space_new (),
                          (GDestroyNotify) gk_heap_space_free);
  g_signal_connect_after (window, "realize", G_CALLBACK (follow_frames), NULL);
}

void
gk_frame_space_release (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  gk_heap_space_release (g_object_get_data (G_OBJECT (window), KEY));
}
