#include "app/gk-window-size.h"

/* Space left free for the desktop's panels. */
#define PANEL_HEIGHT 64

/* The size is saved once it has not changed for this long, when a resize drag is probably over. */
#define SAVE_DELAY_MS 400

/* The window property that each setting stores. */
static const char *const properties[] = {
  [GK_SETTING_WIDTH] = "default-width",
  [GK_SETTING_HEIGHT] = "default-height",
  [GK_SETTING_FULLSCREEN] = "fullscreened",
  [GK_SETTING_MAXIMIZED] = "maximized",
};

/* The values last seen in the settings and in the window. A value is copied to the other side only
 * when it changes. So a size that was reduced to fit this screen stays in the settings, for a
 * larger screen. */
typedef struct
{
  GtkWindow *window;
  GkSettings *settings;
  int in_settings[G_N_ELEMENTS (properties)];
  int in_window[G_N_ELEMENTS (properties)];
  gboolean size_is_pending; /* the size was set while maximised or full screen */
  guint source;
} WindowSize;

GdkRectangle
gk_window_size_get_max (GtkWidget *widget)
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
follow_settings (WindowSize *self)
{
  GdkRectangle room = gk_window_size_get_max (GTK_WIDGET (self->window));

  for (GkSetting setting = 0; setting < (int) G_N_ELEMENTS (properties); setting++)
    {
      int value = gk_settings_get (self->settings, setting);

      if (value == self->in_settings[setting])
        continue;
      self->in_settings[setting] = value;
      if (is_length (setting))
        value = MIN (value, setting == GK_SETTING_WIDTH ? room.width : room.height);
      self->size_is_pending |= is_length (setting) &&
                               gtk_widget_get_mapped (GTK_WIDGET (self->window)) &&
                               !has_own_size (self->window);
      self->in_window[setting] = value;
      g_object_set (self->window, properties[setting], value, NULL);
    }
}

static void
save_setting (WindowSize *self, GkSetting setting)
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

/* Saves the window's size, or applies a pending one. A window that is unmaximised first gets its
 * old size back, even if another size was set in the meantime. */
static void
sync_size (gpointer data)
{
  WindowSize *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  if (!self->size_is_pending)
    {
      save_setting (self, GK_SETTING_WIDTH);
      save_setting (self, GK_SETTING_HEIGHT);
    }
  else if (has_own_size (self->window))
    {
      self->size_is_pending = FALSE;
      gtk_window_set_default_size (self->window, self->in_window[GK_SETTING_WIDTH],
                                   self->in_window[GK_SETTING_HEIGHT]);
    }
}

static void
size_changed (WindowSize *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add_once (SAVE_DELAY_MS, sync_size, self);
}

/* A closing window loses its states, and some window managers report a full-screen window as not
 * maximised. Neither is the user's choice, so neither is saved. */
static void
maximized_changed (WindowSize *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->window)) &&
      !gtk_window_is_fullscreen (self->window))
    save_setting (self, GK_SETTING_MAXIMIZED);
  size_changed (self);
}

static void
fullscreen_changed (WindowSize *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->window)))
    return;
  save_setting (self, GK_SETTING_FULLSCREEN);
  size_changed (self);
  if (!gtk_window_is_fullscreen (self->window) && self->in_settings[GK_SETTING_MAXIMIZED])
    gtk_window_maximize (self->window);
}

static void
detach (WindowSize *self)
{
  g_signal_handlers_disconnect_by_data (self->window, self);
  if (self->source != 0)
    sync_size (self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_object_unref (self->settings);
  g_free (self);
}

void
gk_window_size_attach (GtkWindow *window, GkSettings *settings)
{
  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (GK_IS_SETTINGS (settings));

  WindowSize *self = g_new (WindowSize, 1);

  *self = (WindowSize) { window, g_object_ref (settings) };
  follow_settings (self);
  g_signal_connect_swapped (settings, "changed", G_CALLBACK (follow_settings), self);
  g_signal_connect_swapped (window, "notify::default-width", G_CALLBACK (size_changed), self);
  g_signal_connect_swapped (window, "notify::default-height", G_CALLBACK (size_changed), self);
  g_signal_connect_swapped (window, "notify::maximized", G_CALLBACK (maximized_changed), self);
  g_signal_connect_swapped (window, "notify::fullscreened", G_CALLBACK (fullscreen_changed), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (detach), self);
}
