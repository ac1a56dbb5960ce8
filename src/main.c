#include "config.h"
#include "ui/gk-application.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The canvases are drawn with Cairo. GTK's GL renderer would upload them on every frame, which is
 * many times slower without a GPU, and merely probing for GL doubles the time to start. */
static void
prefer_cairo_renderer (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GkApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  prefer_cairo_renderer ();

  application = gk_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
