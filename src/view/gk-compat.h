/* Everything that Gemkeep uses of a GTK newer than 4.8. It is looked up at run time, so a program
 * that was built for an old system still makes use of a new one. */
#pragma once

#include <gtk/gtk.h>

/* Device pixels to one of GTK's, such as 1.25. It is a whole number before GTK 4.12. */
double gk_compat_get_scale (GdkSurface *surface);

/* Whether the desktop's Reduced Motion is on. It never is before GTK 4.22. */
gboolean gk_compat_get_reduced_motion (void);

/* Has a screen reader speak @text. Returns FALSE before GTK 4.14, which can't. */
gboolean gk_compat_announce (GtkWidget *widget, const char *text);

/* Sets @group to the place of the active keyboard layout in the user's list. Before GTK 4.18 only a
 * key event tells that, and @group is left as it is. */
void gk_compat_get_layout_group (GdkDisplay *display, int *group);
