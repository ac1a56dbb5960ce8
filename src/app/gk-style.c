#include "app/gk-style.h"

#include "config.h"
#include "games/gk-games.h"

#include <gtk/gtk.h>

/* The display's provider, for as long as it has only the menu's sheets. They are all in one
 * provider, because selector specificity is ignored between providers. */
#define PROVIDER_KEY "gk-menu-style"

#define IMPORT(name) "@import 'resource://" RESOURCE_PATH "/" name ".css';"

void
gk_style_load_for_menu (void)
{
  GtkCssProvider *provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (provider, IMPORT ("style") IMPORT ("contrast") IMPORT ("menu"),
                                   -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set_data_full (G_OBJECT (gdk_display_get_default ()), PROVIDER_KEY, provider,
                          g_object_unref);
}

void
gk_style_load_all (void)
{
  static const char *const sheets[] = { "style", "pages",    "contrast", "menu",
                                        "race",  "profile",  "ending",   "score-rows",
                                        "daily", "trophies", "watch" };
  g_autoptr (GtkCssProvider) provider =
    g_object_steal_data (G_OBJECT (gdk_display_get_default ()), PROVIDER_KEY);
  g_autoptr (GString) imports = g_string_new (NULL);

  if (provider == NULL)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    g_string_append_printf (imports, IMPORT ("%s"), sheets[i]);
  for (int i = 0; gk_games[i] != NULL; i++)
    {
      g_autofree char *path =
        g_strdup_printf (RESOURCE_PATH "/games/%s/style.css", gk_games[i]->id);

      if (g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
        g_string_append_printf (imports, IMPORT ("games/%s/style"), gk_games[i]->id);
    }
  gtk_css_provider_load_from_data (provider, imports->str, -1);
}
