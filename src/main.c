#include "config.h"
#include "ui/gk-application.h"
#include "ui/gk-toolkit.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  g_autoptr (GkApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  gk_toolkit_prepare ();

  application = gk_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
