#include "app/gk-screen-saver.h"

#include <glib/gi18n.h>

void
gk_screen_saver_update (GtkWidget *page, gboolean is_playing, guint *cookie)
{
  g_return_if_fail (GTK_IS_WIDGET (page));
  g_return_if_fail (cookie != NULL);

  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (page));
  GtkApplication *application = gtk_window_get_application (window);
  gboolean wanted = is_playing && gtk_widget_get_mapped (page) && gtk_window_is_active (window);

  if (application == NULL || wanted == (*cookie != 0))
    return;
  if (wanted)
    *cookie = gtk_application_inhibit (application, window, GTK_APPLICATION_INHIBIT_IDLE,
                                       _ ("A game is being played"));
  else
    {
      gtk_application_uninhibit (application, *cookie);
      *cookie = 0;
    }
}
