#include "view/paint/gk-tile-memory.h"

#include <glib.h>
#include <sys/mman.h>

/* The tiny tiles of a draft are not worth a system call. */
#define MIN_MAPPED_BYTES 8192
#define N_SPARES 6
/* Anything larger is a texture or a whole picture, which is seldom made again. */
#define MAX_SPARE_BYTES ((gsize) 512 * 1024)

typedef struct
{
  guchar *pixels;
  gsize length;
} Mapping;

static GQueue spares = G_QUEUE_INIT; /* of Mapping, the newest first */
G_LOCK_DEFINE_STATIC (spares);

static Mapping *
map (gsize length)
{
  Mapping mapping = { mmap (NULL, length, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0),
                      length };

  return mapping.pixels != MAP_FAILED ? g_memdup2 (&mapping, sizeof mapping) : NULL;
}

static void
unmap (Mapping *mapping)
{
  munmap (mapping->pixels, mapping->length);
  g_free (mapping);
}

static int
compare_length (gconstpointer mapping, gconstpointer length)
{
  return ((const Mapping *) mapping)->length != *(const gsize *) length;
}

/* Returns a zeroed mapping, or NULL if none of that length is spare. */
static Mapping *
take_spare (gsize length)
{
  Mapping *mapping = NULL;
  GList *link;

  G_LOCK (spares);
  link = g_queue_find_custom (&spares, &length, compare_length);
  if (link != NULL)
    {
      mapping = link->data;
      g_queue_delete_link (&spares, link);
    }
  G_UNLOCK (spares);
  if (mapping != NULL)
    memset (mapping->pixels, 0, length);
  return mapping;
}

static void
give_back (gpointer data)
{
  Mapping *mapping = data;

  if (mapping->length <= MAX_SPARE_BYTES)
    {
      G_LOCK (spares);
      g_queue_push_head (&spares, mapping);
      mapping = spares.length > N_SPARES ? g_queue_pop_tail (&spares) : NULL;
      G_UNLOCK (spares);
    }
  g_clear_pointer (&mapping, unmap);
}

cairo_surface_t *
gk_tile_new (cairo_rectangle_int_t area)
{
  static const cairo_user_data_key_t key;
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_RGB24, area.width);
  gsize length = (gsize) stride * area.height;
  Mapping *mapping = take_spare (length);
  cairo_surface_t *surface;

  if (mapping == NULL && length >= MIN_MAPPED_BYTES)
    mapping = map (length);
  if (mapping == NULL)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  surface = cairo_image_surface_create_for_data (mapping->pixels, CAIRO_FORMAT_RGB24, area.width,
                                                 area.height, stride);
  cairo_surface_set_user_data (surface, &key, mapping, give_back);
  return surface;
}
