/* Scales the user interface with the size of the window. */
#pragma once

#include <gtk/gtk.h>

/* Makes @window's font size follow its size, and gives it the style class "compact" when it is
 * small, or "wide" when it has width to spare. The style sheet measures everything in em, so whole
 * pages grow and shrink with it. */
void gk_zoom_attach (GtkWindow *window);
