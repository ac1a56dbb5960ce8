/* Keeps frames from queuing up in a busy X server.
 *
 * Only a compositor tells GTK when a frame has been shown. Without one, each frame that waits in
 * the server is later than the last, and takes a screenful of shared memory, which Cairo never
 * gives back. So before a frame is sent, this waits until the server has finished the last one.
 * Under Wayland it does nothing. */
#pragma once

#include <gtk/gtk.h>

/* Call this from a window's snapshot function, after its children. */
void gk_frame_queue_snapshot (GtkWindow *window, GtkSnapshot *snapshot);
