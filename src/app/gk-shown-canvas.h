/* Finds the canvas of the game that a window is showing. */
#pragma once

#include <gtk/gtk.h>

/* Returns a GkCanvas, or NULL. It is quick enough to call on every frame. */
GtkWidget *gk_find_shown_canvas (GtkWidget *window);
