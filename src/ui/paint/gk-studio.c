#include "ui/paint/gk-studio.h"

#include "ui/paint/gk-art.h"

#include <glib/gstdio.h>

/* The stamp of the program that wrote it, and premultiplied ARGB by key. */
#define CACHE_TYPE "(xa{sau})"

struct _GkStudio
{
  GObject parent_instance;

  GThreadPool *worker;
  GVariant *cached; /* the file's dictionary; never changes */
  GMutex lock;      /* for the next */
  GHashTable *sprites;
};

G_DEFINE_FINAL_TYPE (GkStudio, gk_studio, G_TYPE_OBJECT)

static char *
get_cache_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "gemkeep", "menu-art", NULL);
}

/* The art is built in, so it changes only when the program does. */
static gint64
get_stamp (void)
{
  GStatBuf status = { 0 };

  g_stat ("/proc/self/exe", &status);
  return status.st_mtime ^ (gint64) status.st_size << 32;
}

static char *
make_key (const GkCommission *commission)
{
  return g_strdup_printf ("%s %d %d×%d", commission->art.sheet, commission->art.frame,
                          commission->width, commission->height);
}

static cairo_surface_t *
find_in_file (GkStudio *self, const char *key, int width, int height)
{
  g_autoptr (GVariant) entry =
    self->cached != NULL ? g_variant_lookup_value (self->cached, key, NULL) : NULL;
  gsize n_pixels = 0;
  gconstpointer pixels = entry != NULL ? g_variant_get_fixed_array (entry, &n_pixels, 4) : NULL;

  if (pixels == NULL || n_pixels != (gsize) width * height)
    return NULL;
  return cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height,
                                              width * 4);
}

static cairo_surface_t *
render (GkStudio *self, const GkCommission *commission)
{
  cairo_surface_t *pixels;

  if (commission->is_picture)
    return gk_art_render_picture (commission->art.sheet, commission->width, commission->height);
  pixels = gk_art_render_frame (commission->art, commission->width);
  g_mutex_lock (&self->lock);
  g_hash_table_insert (self->sprites, make_key (commission), cairo_surface_reference (pixels));
  g_mutex_unlock (&self->lock);
  return pixels;
}

cairo_surface_t *
gk_studio_find (GkStudio *self, const GkCommission *commission)
{
  g_autofree char *key = make_key (commission);
  cairo_surface_t *pixels;

  g_mutex_lock (&self->lock);
  pixels = cairo_surface_reference (g_hash_table_lookup (self->sprites, key));
  g_mutex_unlock (&self->lock);
  if (pixels == NULL && gk_art_is_glyph (commission->art))
    return render (self, commission);
  return pixels != NULL ? pixels : find_in_file (self, key, commission->width, commission->height);
}

static cairo_surface_t *
find_or_render (GkStudio *self, const GkCommission *commission)
{
  cairo_surface_t *pixels = gk_studio_find (self, commission);

  return pixels != NULL ? pixels : render (self, commission);
}

static void
work (gpointer data, gpointer self)
{
  g_autoptr (GTask) task = data;

  g_task_return_pointer (task, find_or_render (self, g_task_get_task_data (task)),
                         (GDestroyNotify) cairo_surface_destroy);
}

void
gk_studio_render_async (GkStudio *self,
                        const GkCommission *commission,
                        GAsyncReadyCallback callback,
                        gpointer data)
{
  GTask *task = g_task_new (self, NULL, callback, data);

  g_task_set_task_data (task, g_memdup2 (commission, sizeof *commission), g_free);
  g_thread_pool_push (self->worker, task, NULL);
}

cairo_surface_t *
gk_studio_render_finish (GkStudio *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static gboolean
is_all_in_file (GkStudio *self, GArray *commissions)
{
  for (guint i = 0; i < commissions->len; i++)
    {
      const GkCommission *commission = &g_array_index (commissions, GkCommission, i);
      g_autofree char *key = make_key (commission);
      g_autoptr (cairo_surface_t) pixels =
        find_in_file (self, key, commission->width, commission->height);

      if (pixels == NULL)
        return FALSE;
    }
  return TRUE;
}

/* A cache that can't be written only makes the next start slower. */
static void
write_cache (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  GArray *commissions = data;
  g_autofree char *path = get_cache_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GVariantBuilder) entries = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sau}"));
  g_autoptr (GVariant) cache = NULL;

  for (guint i = 0; i < commissions->len; i++)
    {
      const GkCommission *commission = &g_array_index (commissions, GkCommission, i);
      g_autofree char *key = make_key (commission);
      g_autoptr (cairo_surface_t) pixels = find_or_render (self, commission);

      g_variant_builder_add (
        &entries, "{s@au}", key,
        g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, cairo_image_surface_get_data (pixels),
                                   (gsize) commission->width * commission->height, 4));
    }
  cache = g_variant_ref_sink (g_variant_new (CACHE_TYPE, get_stamp (), &entries));
  g_mkdir_with_parents (folder, 0700);
  g_task_return_boolean (task, g_file_set_contents (path, g_variant_get_data (cache),
                                                    (gssize) g_variant_get_size (cache), NULL));
}

void
gk_studio_keep_for_next_start (GkStudio *self, GArray *commissions)
{
  g_autoptr (GTask) task = NULL;

  if (is_all_in_file (self, commissions))
    return;
  task = g_task_new (self, NULL, NULL, NULL);
  g_task_set_task_data (task, g_array_ref (commissions), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, write_cache);
}

GkStudio *
gk_studio_for_display (GdkDisplay *display)
{
  if (g_object_get_data (G_OBJECT (display), "gk-studio") == NULL)
    g_object_set_data_full (G_OBJECT (display), "gk-studio", g_object_new (GK_TYPE_STUDIO, NULL),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (display), "gk-studio");
}

static void
gk_studio_finalize (GObject *object)
{
  GkStudio *self = GK_STUDIO (object);

  g_thread_pool_free (self->worker, FALSE, FALSE);
  g_hash_table_unref (self->sprites);
  g_clear_pointer (&self->cached, g_variant_unref);
  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (gk_studio_parent_class)->finalize (object);
}

static void
gk_studio_class_init (GkStudioClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_studio_finalize;
}

/* A damaged GVariant reads as an empty one, which is just right for a cache. */
static GVariant *
read_cache (void)
{
  g_autofree char *path = get_cache_path ();
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = file != NULL ? g_mapped_file_get_bytes (file) : g_bytes_new (NULL, 0);
  g_autoptr (GVariant) cache =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (CACHE_TYPE), bytes, FALSE));
  gint64 stamp;

  g_variant_get_child (cache, 0, "x", &stamp);
  return stamp == get_stamp () ? g_variant_get_child_value (cache, 1) : NULL;
}

static void
gk_studio_init (GkStudio *self)
{
  g_mutex_init (&self->lock);
  self->sprites =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  self->worker = g_thread_pool_new (work, self, 1, FALSE, NULL);
  self->cached = read_cache ();
}
