/* Wrappers for the features that Gemkeep uses from GTK versions after 4.8. They are looked up at
 * run time, so a program built on an old system still uses them on a new one. */
#pragma once

#include <gtk/gtk.h>

/* Device pixels per logical pixel, such as 1.25. Before GTK 4.12 it is always a whole number. */
double gk_compat_get_scale (GdkSurface *surface);

/* Whether the desktop's Reduced Motion setting is on. Always FALSE before GTK 4.22. */
gboolean gk_compat_get_reduced_motion (void);

/* Asks the screen reader to speak @text. Before GTK 4.14 it does nothing and returns FALSE. */
gboolean gk_compat_announce (GtkWidget *widget, const char *text);

/* Sets @group to the index of the active keyboard layout in the user's list. Before GTK 4.18 only
 * key events carry that index, and @group is left unchanged. */
void gk_compat_get_layout_group (GdkDisplay *display, int *group);
