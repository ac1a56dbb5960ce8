#include "app/gk-frame-space.h"

#include "core/gk-heap.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

#define KEY "gk-frame-space"
/* glibc never puts a larger block on the heap. */
#define MAX_BYTES ((gsize) 32 * 1024 * 1024)
/* What is freed in play adds up to several MiB in a level. */
#define FRAMES_PER_TRIM 120

typedef struct
{
  gpointer block;  /* NULL during a frame */
  gintptr address; /* of the last block */
  guint frames;
} Space;

static void
free_space (Space *self)
{
  g_free (self->block);
  g_free (self);
}

static void
hold (GtkWindow *window)
{
  Space *self = g_object_get_data (G_OBJECT (window), KEY);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  gsize scale = gdk_surface_get_scale_factor (surface);
  gsize bytes = sizeof (guint32) * scale * scale * gdk_surface_get_width (surface) *
                gdk_surface_get_height (surface);

  if (self->block != NULL || bytes >= MAX_BYTES)
    return;
  self->block = g_malloc (bytes);
  /* The block moves if a worker took some of its space during the frame, or the window grew. */
  if (++self->frames % FRAMES_PER_TRIM == 0 ||
      (self->address != 0 && (gsize) ABS ((gintptr) self->block - self->address) > bytes / 2))
    gk_heap_trim ();
  self->address = (gintptr) self->block;
}

static void
follow_frames (GtkWidget *window)
{
#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (gtk_widget_get_display (window)))
    g_signal_connect_object (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (hold),
                             window, G_CONNECT_SWAPPED);
#endif
}

void
gk_frame_space_attach (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_object_set_data_full (G_OBJECT (window), KEY, g_new0 (Space, 1), (GDestroyNotify) free_space);
  g_signal_connect_after (window, "realize", G_CALLBACK (follow_frames), NULL);
}

void
gk_frame_space_release (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  Space *self = g_object_get_data (G_OBJECT (window), KEY);

  g_clear_pointer (&self->block, g_free);
}
