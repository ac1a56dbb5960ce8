/* Keeps the part of the heap that frames are drawn in for them alone.
 *
 * Under X11, GTK allocates a window-sized image for each frame and frees it again. If anything else
 * were put in that space meanwhile, the next frame would need as much again elsewhere. And trimming
 * the heap would make the next frame slow. */
#pragma once

#include <gtk/gtk.h>

/* From now on, holds the space after each frame of @window. Under Wayland it does nothing. */
void gk_frame_space_attach (GtkWindow *window);

/* Call this just before GTK renders a frame. */
void gk_frame_space_release (GtkWindow *window);
