#include "view/gk-frame-queue.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

void
gk_frame_queue_add (GkFrameQueue *self, GdkDisplay *display)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (GDK_IS_DISPLAY (display));

#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (display))
    {
      Display *server = gdk_x11_display_get_xdisplay (display);

      if (XLastKnownRequestProcessed (server) < self->first_requests[0])
        gdk_display_sync (display);
      *self = (GkFrameQueue) { { self->first_requests[1], XNextRequest (server) } };
    }
#endif
}
