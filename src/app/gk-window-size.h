/* Keeps the window's size in sync with the settings. */
#pragma once

#include "model/settings/gk-settings.h"

#include <gtk/gtk.h>

/* Syncs @window's size and its maximised and full-screen states with @settings, in both
 * directions. */
void gk_window_size_attach (GtkWindow *window, GkSettings *settings);

/* The largest size that a window can have on @widget's monitor. */
GdkRectangle gk_window_size_get_max (GtkWidget *widget);
