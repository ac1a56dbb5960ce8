#include "view/gk-frame-queue.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

void
gk_frame_queue_add (GkFrameQueue *self, GdkSurface *surface)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (GDK_IS_SURFACE (surface));

#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_SURFACE (surface))
    {
      Display *server = gdk_x11_display_get_xdisplay (gdk_surface_get_display (surface));
      Window window = gdk_x11_surface_get_xid (surface);
      XEvent marker = { .xclient = { .type = ClientMessage, .window = window, .format = 32 } };

      if (XLastKnownRequestProcessed (server) < self->marker)
        XSync (server, False);
      /* An empty message to ourselves tells Xlib how far the server has come, without a wait. */
      self->marker = XNextRequest (server);
      XSendEvent (server, window, False, NoEventMask, &marker);
      XFlush (server);
    }
#endif
}
