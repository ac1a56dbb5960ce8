/* Starts GTK without the work that Gemkeep has no use for. */
#pragma once

#include <glib.h>

/* These two go round the start of libadwaita. The first opens the display, and has a worker load
 * the fonts meanwhile, so nothing may lay out text until the second has been given what it
 * returned. */
GThread *gk_toolkit_start (void);
void gk_toolkit_finish (GThread *worker);

/* Gives windows the application's icon. That means reading every icon theme again and rendering an
 * SVG several times, so it is left until the menu is on show. */
void gk_toolkit_load_icon (void);
