/* Stops the screen from dimming or locking during play. This is needed because gamepad input does
 * not count as activity, and a demo or a replay has no input. */
#pragma once

#include <gtk/gtk.h>

/* Keeps the screen on if @is_playing, @page is mapped and its window is active, and otherwise lets
 * it go. Call it whenever one of those changes. @cookie is the page's own, and starts as 0. */
void gk_screen_saver_update (GtkWidget *page, gboolean is_playing, guint *cookie);
