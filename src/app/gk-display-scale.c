#include "app/gk-display-scale.h"

#include "config.h"
#include "view/gk-compat.h"
#include "view/widgets/gk-widgets.h"

static void
use_scaled_style (GdkDisplay *display, gboolean wanted)
{
  GtkCssProvider *style = g_object_get_data (G_OBJECT (display), "gk-scaled-style");

  if (wanted == (style != NULL))
    return;
  if (wanted)
    {
      style = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (style, RESOURCE_PATH "/scaled.css");
      gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  else
    gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (style));
  g_object_set_data_full (G_OBJECT (display), "gk-scaled-style", wanted ? style : NULL,
                          g_object_unref);
}

static void
scale_changed (GtkWidget *window, GParamSpec *pspec, GdkSurface *surface)
{
  g_autoptr (GPtrArray) widgets = gk_widget_list_visible (window);

  use_scaled_style (gtk_widget_get_display (window), gk_compat_get_scale (surface) > 1);
  for (guint i = 0; i < widgets->len; i++)
    gtk_widget_queue_draw (widgets->pdata[i]);
}

static void
watch_surface (GtkWidget *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_signal_connect_object (surface, "notify::scale", G_CALLBACK (scale_changed), window,
                           G_CONNECT_SWAPPED);
  scale_changed (window, NULL, surface);
}

void
gk_display_scale_attach (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_signal_connect_after (window, "realize", G_CALLBACK (watch_surface), NULL);
}
