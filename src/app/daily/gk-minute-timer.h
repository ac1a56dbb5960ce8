/* Keeps a widget that shows the time or the day up to date. */
#pragma once

#include <gtk/gtk.h>

/* Calls @func with @widget at the start of each minute, for as long as @widget is mapped. */
void gk_minute_timer_attach (GtkWidget *widget, void (*func) (GtkWidget *widget));
