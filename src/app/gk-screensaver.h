/* Keeps the screen awake during play. */
#pragma once

#include <gtk/gtk.h>

/* Stops the screen from dimming or locking while @wanted is TRUE. This is needed because gamepad
 * input does not count as activity, and a demo has no input. Repeating a call does nothing. */
void gk_screensaver_inhibit (GtkWindow *window, gboolean wanted);
