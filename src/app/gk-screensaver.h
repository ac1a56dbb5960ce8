#pragma once

#include <gtk/gtk.h>

/* Keeps the screen from dimming or locking while @wanted, as a gamepad does not count as activity
 * and a demo has none. Asking for what is already so does nothing. */
void gk_screensaver_inhibit (GtkWindow *window, gboolean wanted);
