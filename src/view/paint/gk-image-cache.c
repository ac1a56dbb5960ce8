#include "view/paint/gk-image-cache.h"

#include "view/paint/gk-art.h"

/* A display has the first until it has the second. */
#define READER_KEY "gk-image-cache-reader"
#define CACHE_KEY "gk-image-cache"

struct _GkImageCache
{
  GObject parent_instance;

  GThreadPool *worker;
  GMutex lock;      /* protects the members below */
  GHashTable *file; /* NULL once it has been dropped, until a picture is asked for */
  GHashTable *sprites;
};

G_DEFINE_FINAL_TYPE (GkImageCache, gk_image_cache, G_TYPE_OBJECT)

static char *
get_cache_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "gemkeep", "menu-art", NULL);
}

static void
set_file (GkImageCache *self, GHashTable *file)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_clear_pointer (&self->file, g_hash_table_unref);
  self->file = file;
}

static void
read_file (GkImageCache *self)
{
  g_autofree char *path = get_cache_path ();

  set_file (self, gk_picture_file_read (path));
}

/* Returns a new reference, or NULL. */
static GHashTable *
ref_file (GkImageCache *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->file != NULL ? g_hash_table_ref (self->file) : NULL;
}

static cairo_surface_t *
find_in_file (GkImageCache *self, const GkImageRequest *request)
{
  g_autoptr (GHashTable) file = ref_file (self);

  return file != NULL ? gk_picture_file_find (file, request) : NULL;
}

void
gk_image_cache_drop_file (GkImageCache *self)
{
  g_return_if_fail (GK_IS_IMAGE_CACHE (self));

  set_file (self, NULL);
}

static cairo_surface_t *
render (GkImageCache *self, const GkImageRequest *request)
{
  cairo_surface_t *pixels;

  if (request->is_picture)
    return gk_art_render_picture (request->art.sheet, request->width, request->height);
  pixels = gk_art_render_frame (request->art, request->width);
  if (pixels == NULL)
    return NULL;
  g_mutex_lock (&self->lock);
  g_hash_table_insert (self->sprites, gk_image_request_get_key (request),
                       cairo_surface_reference (pixels));
  g_mutex_unlock (&self->lock);
  return pixels;
}

cairo_surface_t *
gk_image_cache_find (GkImageCache *self, const GkImageRequest *request)
{
  g_return_val_if_fail (GK_IS_IMAGE_CACHE (self), NULL);
  g_return_val_if_fail (request != NULL && request->art.sheet != NULL, NULL);

  g_autofree char *key = gk_image_request_get_key (request);
  cairo_surface_t *pixels;

  g_mutex_lock (&self->lock);
  pixels = cairo_surface_reference (g_hash_table_lookup (self->sprites, key));
  g_mutex_unlock (&self->lock);
  return pixels != NULL ? pixels : find_in_file (self, request);
}

static cairo_surface_t *
find_or_render (GkImageCache *self, const GkImageRequest *request)
{
  g_autoptr (GHashTable) file = ref_file (self);
  cairo_surface_t *pixels;

  if (file == NULL && request->is_picture)
    read_file (self);
  pixels = gk_image_cache_find (self, request);
  return pixels != NULL ? pixels : render (self, request);
}

static void
work (gpointer data, gpointer self)
{
  g_autoptr (GTask) task = data;

  if (g_task_return_error_if_cancelled (task))
    return;
  g_task_return_pointer (task, find_or_render (self, g_task_get_task_data (task)),
                         (GDestroyNotify) cairo_surface_destroy);
}

/* The frame that asks for pictures is a page's first, and gets the processor before them. */
static gboolean
start_after_frame (gpointer task)
{
  g_thread_pool_push (GK_IMAGE_CACHE (g_task_get_source_object (task))->worker, task, NULL);
  return G_SOURCE_REMOVE;
}

void
gk_image_cache_render_async (GkImageCache *self,
                             const GkImageRequest *request,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  g_return_if_fail (GK_IS_IMAGE_CACHE (self));
  g_return_if_fail (request != NULL && request->art.sheet != NULL);

  GTask *task = g_task_new (self, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (request, sizeof *request), g_free);
  g_idle_add_full (G_PRIORITY_DEFAULT, start_after_frame, task, NULL);
}

cairo_surface_t *
gk_image_cache_render_finish (GkImageCache *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static gboolean
is_all_in_file (GkImageCache *self, GArray *requests)
{
  for (guint i = 0; i < requests->len; i++)
    {
      g_autoptr (cairo_surface_t) pixels =
        find_in_file (self, &g_array_index (requests, GkImageRequest, i));

      if (pixels == NULL)
        return FALSE;
    }
  return TRUE;
}

static void
write_cache (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  GArray *requests = data;
  g_autofree char *path = get_cache_path ();
  g_autoptr (GPtrArray) pictures =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  if (!is_all_in_file (self, requests))
    {
      for (guint i = 0; i < requests->len; i++)
        g_ptr_array_add (pictures,
                         find_or_render (self, &g_array_index (requests, GkImageRequest, i)));
      gk_picture_file_write (path, (const GkImageRequest *) (gpointer) requests->data, pictures);
    }
  g_task_return_boolean (task, TRUE);
}

void
gk_image_cache_save_for_next_start (GkImageCache *self, GArray *requests)
{
  g_return_if_fail (GK_IS_IMAGE_CACHE (self));
  g_return_if_fail (requests != NULL);

  g_autoptr (GTask) task = g_task_new (self, NULL, NULL, NULL);

  g_task_set_task_data (task, g_array_ref (requests), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, write_cache);
}

static gpointer
create (gpointer unused)
{
  return g_object_new (GK_TYPE_IMAGE_CACHE, NULL);
}

void
gk_image_cache_prepare (GdkDisplay *display)
{
  g_return_if_fail (GDK_IS_DISPLAY (display));

  g_object_set_data (G_OBJECT (display), READER_KEY, g_thread_new ("pictures", create, NULL));
}

GkImageCache *
gk_image_cache_for_display (GdkDisplay *display)
{
  g_return_val_if_fail (GDK_IS_DISPLAY (display), NULL);

  GThread *reader = g_object_steal_data (G_OBJECT (display), READER_KEY);

  if (reader != NULL)
    g_object_set_data_full (G_OBJECT (display), CACHE_KEY, g_thread_join (reader), g_object_unref);
  return g_object_get_data (G_OBJECT (display), CACHE_KEY);
}

static void
gk_image_cache_finalize (GObject *object)
{
  GkImageCache *self = GK_IMAGE_CACHE (object);

  g_thread_pool_free (self->worker, FALSE, FALSE);
  g_hash_table_unref (self->sprites);
  g_clear_pointer (&self->file, g_hash_table_unref);
  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (gk_image_cache_parent_class)->finalize (object);
}

static void
gk_image_cache_class_init (GkImageCacheClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_image_cache_finalize;
}

static void
gk_image_cache_init (GkImageCache *self)
{
  g_mutex_init (&self->lock);
  self->sprites =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  self->worker = g_thread_pool_new (work, self, 1, FALSE, NULL);
  read_file (self);
}
