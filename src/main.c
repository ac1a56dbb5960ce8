/* The entry point of gemkeep: sets up translations and runs the application. */
#include "app/gk-application.h"
#include "config.h"
#include "core/gk-heap.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

/* A program that runs from its build folder uses the translations in that folder. */
static char *
find_locale_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *built = program != NULL ? g_canonicalize_filename ("../../po", program) : NULL;

  return g_strdup (built != NULL && g_file_test (built, G_FILE_TEST_IS_DIR) ? built : LOCALEDIR);
}

int
main (int argc, char **argv)
{
  g_autoptr (GkApplication) application = NULL;
  g_autofree char *locale_folder = find_locale_folder ();
  int status;

  gk_heap_tune ();
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = gk_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);

  /* Everything is stored by now, but a worker may still be drawing a picture. A normal exit would
   * run the libraries' destructors, which free what that worker uses. */
  fflush (NULL);
  _exit (status);
}
