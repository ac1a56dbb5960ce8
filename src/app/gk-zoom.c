#include "app/gk-zoom.h"

#include "view/gk-accessibility.h"
#include "view/widgets/gk-widgets.h"

#include <math.h>

/* The space that the full and the compact layout need, in pixels, with an 11-point font. */
#define FULL_WIDTH 1100
#define FULL_HEIGHT 720
#define COMPACT_WIDTH 740
#define COMPACT_HEIGHT 560
#define FONT_POINTS 11

/* From this width, in the same unit, the window has the class "wide". */
#define WIDE_WIDTH 1230

#define MIN_POINTS 9
#define SPARE_POINTS 1

typedef struct
{
  GtkWindow *window;
  GtkCssProvider *provider;
  int points;
  guint source;
} Zoom;

static void
update (Zoom *zoom, int width, int height)
{
  int full = MIN (FONT_POINTS * width / FULL_WIDTH, FONT_POINTS * height / FULL_HEIGHT);
  int compact = MIN (FONT_POINTS * width / COMPACT_WIDTH, FONT_POINTS * height / COMPACT_HEIGHT);
  /* If the full layout would make the text smaller than the user wants, use the compact one. */
  int wanted = (int) lround (FONT_POINTS * gk_accessibility_get ().text_scale);
  gboolean is_compact = full < wanted - SPARE_POINTS;
  int points = is_compact ? CLAMP (compact, MIN_POINTS, wanted) : full;
  char pixels[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *css = NULL;

  gk_widget_set_class (GTK_WIDGET (zoom->window), "compact", is_compact);
  gk_widget_set_class (GTK_WIDGET (zoom->window), "wide",
                       !is_compact && FONT_POINTS * width / points >= WIDE_WIDTH);
  if (points == zoom->points)
    return;
  zoom->points = points;
  /* Given in pixels, because the desktop's text scale would be applied again to points. */
  css = g_strdup_printf ("window.gemkeep { font-size: %spx; }",
                         g_ascii_formatd (pixels, sizeof pixels, "%.5f", points * 96 / 72.0));
  gtk_css_provider_load_from_data (zoom->provider, css, -1);
}

static void
update_when_idle (gpointer data)
{
  Zoom *zoom = data;
  GtkWidget *window = GTK_WIDGET (zoom->window);

  /* Not the surface's size, which includes the window's shadow. */
  zoom->source = 0;
  if (gtk_widget_get_width (window) > 0)
    update (zoom, gtk_widget_get_width (window), gtk_widget_get_height (window));
}

/* A surface learns its size in the middle of a frame, when it is too late to change the style. */
static void
resized (Zoom *zoom)
{
  if (zoom->source != 0)
    return;
  zoom->source = g_idle_add_once (update_when_idle, zoom);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, zoom->source),
                         G_PRIORITY_HIGH_IDLE);
}

static void
watch_surface (Zoom *zoom)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (zoom->window));

  g_signal_connect_swapped (surface, "layout", G_CALLBACK (resized), zoom);
}

static void
free_zoom (gpointer data, GClosure *closure)
{
  Zoom *zoom = data;

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (zoom->provider));
  g_clear_handle_id (&zoom->source, g_source_remove);
  g_object_unref (zoom->provider);
  g_free (zoom);
}

void
gk_zoom_attach (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  Zoom *zoom = g_new (Zoom, 1);
  int width, height;

  *zoom = (Zoom) { window, gtk_css_provider_new () };
  /* Apply the zoom now, so that the first frame need not be styled and laid out twice. */
  gtk_window_get_default_size (window, &width, &height);
  update (zoom, width, height);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (zoom->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_connect_data (window, "realize", G_CALLBACK (watch_surface), zoom, free_zoom,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
