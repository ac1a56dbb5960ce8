/* Frees the memory of the Wayland buffers that GTK loses track of.
 *
 * When a window changes its size or scale, GTK's Cairo renderer forgets the buffers that the
 * compositor still holds, and never frees them. Under a compositor that holds a buffer until it
 * gets the next one, that is a whole frame for each step of a resize. */
#pragma once

#include <gtk/gtk.h>

/* From now on, empties @window's buffers soon after it has been drawn at another size. */
void gk_stale_buffers_attach (GtkWindow *window);
