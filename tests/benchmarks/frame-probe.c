/* Preloaded into a GTK program, this makes it full screen unless $PROBE_IN_WINDOW is set, prints
 * the microseconds that each frame takes for $PROBE_MS, and exits. A frame runs from the frame
 * clock's before-paint to its after-paint, so it includes the game's steps and the rasterising
 * after the draw function. */
#include <gtk/gtk.h>
#include <stdio.h>
#include <stdlib.h>

#define POLL_MS 300
#define WARM_UP_MS 3000

static void
begin_frame (GdkFrameClock *clock, gint64 *began)
{
  *began = g_get_monotonic_time ();
}

static void
end_frame (GdkFrameClock *clock, const gint64 *began)
{
  printf ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time () - *began);
}

static gboolean
finish (gpointer began)
{
  fflush (stdout);
  _Exit (EXIT_SUCCESS);
}

static gboolean
measure (gpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 *began = g_new0 (gint64, 1);

  g_signal_connect (clock, "before-paint", G_CALLBACK (begin_frame), began);
  g_signal_connect (clock, "after-paint", G_CALLBACK (end_frame), began);
  g_timeout_add_full (G_PRIORITY_HIGH, g_ascii_strtoull (g_getenv ("PROBE_MS"), NULL, 10), finish,
                      began, g_free);
  return G_SOURCE_REMOVE;
}

static gboolean
fills_screen (GtkWidget *window)
{
  g_autoptr (GdkMonitor) monitor =
    g_list_model_get_item (gdk_display_get_monitors (gtk_widget_get_display (window)), 0);
  GdkRectangle screen;

  gdk_monitor_get_geometry (monitor, &screen);
  return gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))) == screen.width;
}

static gboolean
find_window (gpointer data)
{
  g_autoptr (GtkWindow) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);

  if (window == NULL || gtk_widget_get_width (GTK_WIDGET (window)) == 0)
    return G_SOURCE_CONTINUE;
  /* A window that goes full screen while it is still opening may keep its old size. It then has to
   * leave full screen before it can try again. */
  if (g_getenv ("PROBE_IN_WINDOW") == NULL && !fills_screen (GTK_WIDGET (window)))
    {
      g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
      return G_SOURCE_CONTINUE;
    }
  g_timeout_add_full (G_PRIORITY_HIGH, WARM_UP_MS, measure, window, NULL);
  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
install (void)
{
  g_unsetenv ("LD_PRELOAD");
  g_timeout_add_full (G_PRIORITY_HIGH, POLL_MS, find_window, NULL, NULL);
}
