/* The baseline for frames: a window whose canvas is filled with one colour on each of them. */
#include <adwaita.h>

static void
fill (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_set_source_rgb (cr, 0.1, 0.1, g_random_double ());
  cairo_paint (cr);
}

static gboolean
redraw (GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

int
main (void)
{
  GtkWidget *window, *area;

  adw_init ();
  window = adw_window_new ();
  area = gtk_drawing_area_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), fill, NULL, NULL);
  gtk_widget_add_tick_callback (area, redraw, NULL, NULL);
  adw_window_set_content (ADW_WINDOW (window), area);
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
