/* GTK 4.8's tooltip timer may ask a popover for its surface after that has gone, and then logs a
 * critical warning. The timer may be the very next thing to run, so an idle callback is too late
 * to give the surface back. */
#pragma once

#include <gtk/gtk.h>

/* Unrealizes @widget, and at once realizes again those of its popovers that had a surface. */
void gk_widget_unrealize_keeping_surfaces (GtkWidget *widget);
