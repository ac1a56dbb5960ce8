/* The dark background of a game that fills the screen.
 *
 * GTK fills a window's whole background on every frame, even under a canvas that hides it. So
 * pages.css gives such a window none, and this paints only what lies round the canvas. */
#pragma once

#include <gtk/gtk.h>

/* Call this once for a window, and the other from its snapshot function, before its children. */
void gk_backdrop_attach (GtkWindow *window);
void gk_backdrop_snapshot (GtkWindow *window, GtkSnapshot *snapshot);
