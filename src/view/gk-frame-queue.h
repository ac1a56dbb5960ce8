/* Keeps frames from queuing up in a busy X server.
 *
 * Only a compositor tells GTK when a frame has been shown. Without one, each frame that waits in
 * the server is later than the last, and takes a screenful of shared memory. */
#pragma once

#include <gdk/gdk.h>

/* It starts zeroed. */
typedef struct
{
  gulong marker; /* the number of the X request that went just before the last frame */
} GkFrameQueue;

/* Call this as each frame is drawn. It waits if the server has not finished the last frame but one.
 * Under Wayland it does nothing. */
void gk_frame_queue_add (GkFrameQueue *self, GdkSurface *surface);
