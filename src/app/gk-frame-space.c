#include "app/gk-frame-space.h"

#include "core/gk-heap.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

#define KEY "gk-frame-space"
/* What is freed in play adds up to several MiB in a level. */
#define FRAMES_PER_TRIM 120
#define N_FENCES 3

typedef struct
{
  gpointer block;  /* NULL during a frame */
  gintptr address; /* of the block when the fences were put up */
  gpointer fences[N_FENCES];
  guint frames;
} Space;

static void
free_blocks (Space *self)
{
  g_clear_pointer (&self->block, g_free);
  for (int i = 0; i < N_FENCES; i++)
    g_clear_pointer (&self->fences[i], g_free);
}

static void
free_space (Space *self)
{
  free_blocks (self);
  g_free (self);
}

/* The fences are never written to, so they take no memory. They fill the other large gaps in the
 * heap, or a frame that repaints only the canvas would use one of those, and both would stay in
 * memory. The rest come after the block, which glibc would give back on every frame if it were at
 * the heap's end. */
static void
settle (Space *self, gsize bytes)
{
  free_blocks (self);
  gk_heap_trim ();
  self->block = g_malloc (bytes);
  self->address = (gintptr) self->block;
  for (int i = 0; i < N_FENCES; i++)
    self->fences[i] = g_malloc (bytes / 2);
}

static void
hold (GtkWindow *window)
{
  Space *self = g_object_get_data (G_OBJECT (window), KEY);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  gsize scale = gdk_surface_get_scale_factor (surface);
  gsize bytes = sizeof (guint32) * scale * scale * gdk_surface_get_width (surface) *
                gdk_surface_get_height (surface);

  if (self->block != NULL || bytes >= GK_HEAP_MAP_BYTES)
    return;
  self->block = g_malloc (bytes);
  /* The block moves if some of its space was taken during the frame, or the window grew. */
  if ((gsize) ABS ((gintptr) self->block - self->address) > bytes / 2)
    settle (self, bytes);
  else if (++self->frames % FRAMES_PER_TRIM == 0)
    gk_heap_trim ();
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
