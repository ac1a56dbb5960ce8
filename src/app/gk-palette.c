#include "app/gk-palette.h"

#include "config.h"

#include <adwaita.h>

static void
load (AdwStyleManager *manager, GParamSpec *property, GtkCssProvider *provider)
{
  gtk_css_provider_load_from_resource (provider, adw_style_manager_get_dark (manager)
                                                   ? RESOURCE_PATH "/palette-dark.css"
                                                   : RESOURCE_PATH "/palette-light.css");
}

void
gk_palette_install (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  AdwStyleManager *manager = adw_style_manager_get_default ();

  load (manager, NULL, provider);
  g_signal_connect_object (manager, "notify::dark", G_CALLBACK (load), provider, 0);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
