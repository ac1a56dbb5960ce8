#pragma once

#include <gtk/gtk.h>

/* Follows the scale of @window: has all of it drawn anew when that changes, which GTK sees to only
 * when the whole number above it does, and uses scaled.css while it is over 100%. */
void gk_scaling_attach (GtkWindow *window);
