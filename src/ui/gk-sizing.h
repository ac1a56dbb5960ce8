#pragma once

#include "model/gk-settings.h"

#include <gtk/gtk.h>

/* Gives @window the size in @settings, now and whenever that changes. */
void gk_sizing_attach (GtkWindow *window, GkSettings *settings);

/* The largest that a window can be on the screen that @widget is on. */
GdkRectangle gk_sizing_get_room (GtkWidget *widget);
