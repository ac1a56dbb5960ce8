/* Starts GTK as Gemkeep does. It prints the name of a window's renderer, and then has a child
 * print the environment that it was given. */
#include "app/gk-toolkit.h"

#include <adwaita.h>

int
main (void)
{
  GThread *worker = gk_toolkit_start ();
  GtkWidget *window;

  adw_init ();
  gk_toolkit_finish (worker);
  window = gtk_window_new ();
  gtk_widget_realize (window);
  g_print ("%s\n", G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  return !g_spawn_sync (NULL, (char *[]) { (char *) "env", (char *) "-0", NULL }, NULL,
                        G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
}
