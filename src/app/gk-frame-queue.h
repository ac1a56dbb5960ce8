/* Keeps frames from queuing up in a busy X server.
 *
 * Only a compositor tells GTK when a frame has been shown. Without one, each frame that waits in
 * the server is later than the last, and takes a screenful of shared memory, which Cairo never
 * gives back. */
#pragma once

#include <gdk/gdk.h>

/* Call this as each frame is drawn. It waits until the server has finished the last one. Under
 * Wayland it does nothing. */
void gk_frame_queue_drain (GdkDisplay *display);
