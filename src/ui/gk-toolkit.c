#include "ui/gk-toolkit.h"

#include "config.h"

#include <gtk/gtk.h>

/* GTK's own theme takes as long to parse as libadwaita's, which replaces it at once. */
#define PLACEHOLDER_THEME "Empty"

void
gk_toolkit_prepare (void)
{
  g_setenv ("GTK_THEME", PLACEHOLDER_THEME, FALSE);

  /* The canvases are drawn with Cairo. GTK's GL renderer would upload them on every frame, which is
   * many times slower without a GPU, and merely probing for GL doubles the time to start. */
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

void
gk_toolkit_start (void)
{
  gtk_init ();
  gtk_settings_get_default ();
  if (g_strcmp0 (g_getenv ("GTK_THEME"), PLACEHOLDER_THEME) == 0)
    g_unsetenv ("GTK_THEME");
}

void
gk_toolkit_load_style (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, RESOURCE_PATH "/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
gk_toolkit_load_icon (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  if (!gtk_icon_theme_has_icon (theme, APP_ID))
    gtk_icon_theme_add_resource_path (theme, RESOURCE_PATH "/icons");
  gtk_window_set_default_icon_name (APP_ID);
}
