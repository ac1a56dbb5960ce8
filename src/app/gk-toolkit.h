/* Starts GTK quickly, by skipping or delaying work that Gemkeep does not need at startup. */
#pragma once

#include <glib.h>

/* Call the first before libadwaita starts, and the second after it, with the thread that the first
 * returned. The first opens the display and starts loading fonts on that thread, so nothing may lay
 * out text between the two calls. */
GThread *gk_toolkit_start (void);
void gk_toolkit_finish (GThread *worker);

/* Sets the application's icon on its windows. That rereads every icon theme and renders an SVG
 * several times, so call it only after the menu is visible. */
void gk_toolkit_load_icon (void);
