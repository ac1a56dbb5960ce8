#include "app/gk-sizing.h"

/* For the desktop's own panels. */
#define PANEL_HEIGHT 64

/* A drag of the window's edge is over by then. */
#define REMEMBER_MS 400

/* The window's properties, by the setting that keeps each. */
static const char *const properties[] = {
  [GK_SETTING_WIDTH] = "default-width",
  [GK_SETTING_HEIGHT] = "default-height",
  [GK_SETTING_FULLSCREEN] = "fullscreened",
  [GK_SETTING_MAXIMIZED] = "maximized",
};

/* Each side is copied to the other only where it differs from what was last seen of it. So a size
 * that had to be cut down to fit this screen stays in the settings for a larger one. */
typedef struct
{
  GtkWindow *window;
  GkSettings *settings;
  int in_settings[G_N_ELEMENTS (properties)];
  int in_window[G_N_ELEMENTS (properties)];
  gboolean size_is_owed; /* it was set while the window was maximised or filled the screen */
  guint source;
} Sizing;

GdkRectangle
gk_sizing_get_room (GtkWidget *widget)
{
  GdkDisplay *display = gtk_widget_get_display (widget);
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  g_autoptr (GdkMonitor) first = g_list_model_get_item (gdk_display_get_monitors (display), 0);
  GdkMonitor *monitor =
    surface != NULL ? gdk_display_get_monitor_at_surface (display, surface) : NULL;
  GdkRectangle room = { 0, 0, G_MAXINT, G_MAXINT };

  if (monitor != NULL || first != NULL)
    gdk_monitor_get_geometry (monitor != NULL ? monitor : first, &room);
  room.height -= PANEL_HEIGHT;
  return room;
}

static gboolean
is_length (GkSetting setting)
{
  return setting == GK_SETTING_WIDTH || setting == GK_SETTING_HEIGHT;
}

static gboolean
has_own_size (GtkWindow *window)
{
  return !gtk_window_is_maximized (window) && !gtk_window_is_fullscreen (window);
}

static void
follow_settings (Sizing *self)
{
  GdkRectangle room = gk_sizing_get_room (GTK_WIDGET (self->window));

  for (GkSetting setting = 0; setting < (int) G_N_ELEMENTS (properties); setting++)
    {
      int value = gk_settings_get (self->settings, setting);

      if (value == self->in_settings[setting])
        continue;
      self->in_settings[setting] = value;
      if (is_length (setting))
        value = MIN (value, setting == GK_SETTING_WIDTH ? room.width : room.height);
      self->size_is_owed |= is_length (setting) &&
                            gtk_widget_get_mapped (GTK_WIDGET (self->window)) &&
                            !has_own_size (self->window);
      self->in_window[setting] = value;
      g_object_set (self->window, properties[setting], value, NULL);
    }
}

static void
remember (Sizing *self, GkSetting setting)
{
  const GkSettingKey *key = gk_settings_get_key (self->settings, setting);
  int value;

  g_object_get (self->window, properties[setting], &value, NULL);
  if (value == self->in_window[setting])
    return;
  self->in_window[setting] = value;
  self->in_settings[setting] = is_length (setting) ? CLAMP (value, key->min, key->max) : value;
  gk_settings_set (self->settings, setting, self->in_settings[setting]);
}

/* A window that stops being maximised is first given its old size back, whatever was set since. */
static void
settle_size (gpointer data)
{
  Sizing *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  if (!self->size_is_owed)
    {
      remember (self, GK_SETTING_WIDTH);
      remember (self, GK_SETTING_HEIGHT);
    }
  else if (has_own_size (self->window))
    {
      self->size_is_owed = FALSE;
      gtk_window_set_default_size (self->window, self->in_window[GK_SETTING_WIDTH],
                                   self->in_window[GK_SETTING_HEIGHT]);
    }
}

static void
size_changed (Sizing *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add_once (REMEMBER_MS, settle_size, self);
}

/* A window that is being closed loses its states, and some window managers take one that fills the
 * screen for not maximised. Neither is the user's choice. */
static void
maximized_changed (Sizing *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->window)) &&
      !gtk_window_is_fullscreen (self->window))
    remember (self, GK_SETTING_MAXIMIZED);
  size_changed (self);
}

static void
fullscreen_changed (Sizing *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->window)))
    return;
  remember (self, GK_SETTING_FULLSCREEN);
  size_changed (self);
  if (!gtk_window_is_fullscreen (self->window) && self->in_settings[GK_SETTING_MAXIMIZED])
    gtk_window_maximize (self->window);
}

static void
detach (Sizing *self)
{
  g_signal_handlers_disconnect_by_data (self->window, self);
  if (self->source != 0)
    settle_size (self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->settings);
  g_free (self);
}

void
gk_sizing_attach (GtkWindow *window, GkSettings *settings)
{
  Sizing *self = g_new (Sizing, 1);

  *self = (Sizing) { window, g_object_ref (settings) };
  follow_settings (self);
  g_signal_connect_swapped (settings, "changed", G_CALLBACK (follow_settings), self);
  g_signal_connect_swapped (window, "notify::default-width", G_CALLBACK (size_changed), self);
  g_signal_connect_swapped (window, "notify::default-height", G_CALLBACK (size_changed), self);
  g_signal_connect_swapped (window, "notify::maximized", G_CALLBACK (maximized_changed), self);
  g_signal_connect_swapped (window, "notify::fullscreened", G_CALLBACK (fullscreen_changed), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (detach), self);
}
