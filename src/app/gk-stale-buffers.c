/* GTK gives no handle on its buffers, so they are found among the process's mappings, by their name
 * and length. Where there is none, as under X11, nothing is done. */
#include "app/gk-stale-buffers.h"

#include "view/gk-compat.h"

#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

/* A compositor may go on showing the old frame until it has laid out its other windows. */
#define GRACE_MS 300

typedef struct
{
  gsize length;     /* of the buffer that the last frame was drawn in, or 0 before the first */
  GPtrArray *stale; /* from a change of size or scale until the next frame, and otherwise NULL */
} Watch;

/* The lines of /proc/self/maps that are GTK's buffers. A line has the buffer's inode, so it never
 * matches a later buffer at the same address. */
static GPtrArray *
list_buffers (void)
{
  GPtrArray *buffers = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *maps = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents ("/proc/self/maps", &maps, NULL, NULL))
    return buffers;
  lines = g_strsplit (maps, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    if (g_str_has_suffix (lines[i], "/memfd:gdk-wayland (deleted)"))
      g_ptr_array_add (buffers, g_strdup (lines[i]));
  return buffers;
}

/* A line starts with the addresses of the buffer's start and end. */
static gsize
get_start (const char *buffer)
{
  return g_ascii_strtoull (buffer, NULL, 16);
}

static gsize
get_length (const char *buffer)
{
  return g_ascii_strtoull (strchr (buffer, '-') + 1, NULL, 16) - get_start (buffer);
}

/* The mappings stay, so a GTK that does free its buffers comes to no harm. */
static gboolean
empty_buffers (gpointer stale)
{
  g_autoptr (GPtrArray) buffers = list_buffers ();

  for (guint i = 0; i < buffers->len; i++)
    if (g_ptr_array_find_with_equal_func (stale, buffers->pdata[i], g_str_equal, NULL))
      madvise (GSIZE_TO_POINTER (get_start (buffers->pdata[i])), get_length (buffers->pdata[i]),
               MADV_REMOVE);
  return G_SOURCE_REMOVE;
}

/* No buffer has been made for the new size or scale yet, so all those of the last frame's length
 * are stale. */
static void
surface_changed (Watch *self)
{
  if (self->length == 0)
    return;
  g_clear_pointer (&self->stale, g_ptr_array_unref);
  self->stale = list_buffers ();
  for (guint i = self->stale->len; i-- > 0;)
    if (get_length (self->stale->pdata[i]) != self->length)
      g_ptr_array_remove_index (self->stale, i);
}

/* The length of a mapping that holds one frame of @surface. */
static gsize
measure_buffer (GdkSurface *surface)
{
  double scale = gk_compat_get_scale (surface);
  gsize page = sysconf (_SC_PAGESIZE);
  gsize bytes = sizeof (guint32) * lround (gdk_surface_get_width (surface) * scale) *
                lround (gdk_surface_get_height (surface) * scale);

  return (bytes + page - 1) / page * page;
}

static void
painted (GdkSurface *surface)
{
  Watch *self = g_object_get_data (G_OBJECT (surface), "gk-stale-buffers");

  self->length = measure_buffer (surface);
  if (self->stale != NULL)
    g_timeout_add_full (G_PRIORITY_DEFAULT, GRACE_MS, empty_buffers, g_steal_pointer (&self->stale),
                        (GDestroyNotify) g_ptr_array_unref);
}

static void
free_watch (Watch *self)
{
  g_clear_pointer (&self->stale, g_ptr_array_unref);
  g_free (self);
}

static void
watch_surface (GtkNative *window)
{
  static const char *const changes[] = { "notify::width", "notify::height", "notify::scale",
                                         "notify::scale-factor" };
  GdkSurface *surface = gtk_native_get_surface (window);
  Watch *self = g_new0 (Watch, 1);

  g_object_set_data_full (G_OBJECT (surface), "gk-stale-buffers", self,
                          (GDestroyNotify) free_watch);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_swapped (surface, changes[i], G_CALLBACK (surface_changed), self);
  g_signal_connect_object (gdk_surface_get_frame_clock (surface), "after-paint",
                           G_CALLBACK (painted), surface, G_CONNECT_SWAPPED);
}

void
gk_stale_buffers_attach (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_signal_connect_after (window, "realize", G_CALLBACK (watch_surface), NULL);
}
