#include "app/gk-toolkit.h"

#include "app/gk-palette.h"
#include "app/gk-style.h"
#include "config.h"
#include "view/paint/gk-image-cache.h"

#include <gtk/gtk.h>
#include <math.h>

extern char **environ;

/* GTK's own theme takes as long to parse as libadwaita's, which replaces it at once. */
#define PLACEHOLDER_THEME "Empty"

#define MENU_FONT_PIXELS (11 * 96 / 72.0)

/* The canvases are drawn with Cairo. GTK's GL renderer would upload them on every frame, which is
 * many times slower without a GPU, and merely probing for GL doubles the time to start. */
static gboolean
wants_cairo (void)
{
  return g_getenv ("GSK_RENDERER") == NULL;
}

/* GTK reads the theme and the switch that disables GL only from the environment. Changing the real
 * environment would be unsafe once GTK has started its threads, and would affect child processes.
 * So a copy replaces it during gtk_init(). The copy is never freed, because another thread may
 * still be reading it. */
static void
init_gtk (void)
{
  char **original = environ;
  char **copy = g_environ_setenv (g_get_environ (), "GTK_THEME", PLACEHOLDER_THEME, FALSE);

  if (wants_cairo () && gtk_check_version (4, 16, 0) == NULL)
    copy = g_environ_setenv (copy, "GDK_DISABLE", "gl,vulkan", FALSE);
  else if (wants_cairo ())
    copy = g_environ_setenv (copy, "GDK_DEBUG", "gl-disable", FALSE);
  environ = copy;
  gtk_init ();
  g_object_set_data (G_OBJECT (gtk_settings_get_default ()), "gk-environment", copy);
  environ = original;

  if (wants_cairo ())
    g_object_set_data (G_OBJECT (gdk_display_get_default ()), "gsk-renderer", (char *) "cairo");
}

/* Loads the fonts that the menu uses at the default window size. Others are loaded on demand. */
static gpointer
load_fonts (gpointer data)
{
  static const struct
  {
    double em;
    PangoWeight weight;
  } fonts[] = { { 1, 700 }, { 1.6, 800 }, { 1, 400 }, { 0.85, 400 } };
  g_autoptr (PangoLayout) layout = data;
  g_autoptr (PangoFontDescription) font =
    pango_font_description_from_string ("Cantarell,sans-serif");

  pango_layout_set_text (layout, "abcdefghijklmnoprstuvy…", -1);
  for (gsize i = 0; i < G_N_ELEMENTS (fonts); i++)
    {
      pango_font_description_set_absolute_size (
        font, round (fonts[i].em * MENU_FONT_PIXELS * PANGO_SCALE));
      pango_font_description_set_weight (font, fonts[i].weight);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_size (layout, NULL, NULL);
    }
  return NULL;
}

GThread *
gk_toolkit_start (void)
{
  g_autoptr (GtkWidget) label = NULL;

  init_gtk ();
  label = g_object_ref_sink (gtk_label_new (NULL));
  return g_thread_new ("fonts", load_fonts, gtk_widget_create_pango_layout (label, NULL));
}

void
gk_toolkit_finish (GThread *worker)
{
  g_return_if_fail (worker != NULL);

  gk_image_cache_prepare (gdk_display_get_default ());
  gk_style_load_for_menu ();
  gk_palette_install ();
  g_thread_join (worker);
}

void
gk_toolkit_load_icon (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  if (!gtk_icon_theme_has_icon (theme, APP_ID))
    gtk_icon_theme_add_resource_path (theme, RESOURCE_PATH "/icons");
  gtk_window_set_default_icon_name (APP_ID);
}
