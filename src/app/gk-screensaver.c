#include "app/gk-screensaver.h"

#include <glib/gi18n.h>

void
gk_screensaver_inhibit (GtkWindow *window, gboolean wanted)
{
  GtkApplication *application = gtk_window_get_application (window);
  guint cookie = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (window), "gk-inhibitor"));

  if (application == NULL || wanted == (cookie != 0))
    return;
  if (wanted)
    cookie = gtk_application_inhibit (application, window, GTK_APPLICATION_INHIBIT_IDLE,
                                      _ ("A game is being played"));
  else
    gtk_application_uninhibit (application, cookie);
  g_object_set_data (G_OBJECT (window), "gk-inhibitor", GUINT_TO_POINTER (wanted ? cookie : 0));
}
