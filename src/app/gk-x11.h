/* What Gemkeep needs to know of an X11 display, whichever backends GTK was built with. */
#pragma once

#include <gtk/gtk.h>

gboolean gk_widget_is_on_x11 (GtkWidget *widget);

/* The part of @window, which must be realized, that is on the screen, in its own coordinates. Only
 * X11 tells where a window is, so elsewhere that is all of it. */
GdkRectangle gk_window_get_area_on_screen (GtkWindow *window);
