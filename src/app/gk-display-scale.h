/* Keeps the window's drawing correct when the display scale changes. */
#pragma once

#include <gtk/gtk.h>

/* Redraws all of @window whenever its scale changes. GTK does that only when the scale, rounded up
 * to a whole number, changes. Also applies scaled.css while the scale is above 100%. */
void gk_display_scale_attach (GtkWindow *window);
