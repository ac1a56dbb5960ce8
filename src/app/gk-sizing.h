#pragma once

#include "model/settings/gk-settings.h"

#include <gtk/gtk.h>

/* Keeps @window's size, and whether it is maximised or fills the screen, the same as in @settings.
 * A change to either reaches the other. */
void gk_sizing_attach (GtkWindow *window, GkSettings *settings);

/* The largest that a window can be on the screen that @widget is on. */
GdkRectangle gk_sizing_get_room (GtkWidget *widget);
