#include "view/paint/gk-picture-file.h"

#include "config.h"
#include "view/paint/gk-art.h"

#include <zlib.h>

/* The GVariant type of the file: for each picture its key, its sheet, a checksum, and premultiplied
 * ARGB pixels. */
#define ENTRY_FORMAT "(&s&su@au)"
#define FILE_TYPE "a(ssuau)"

char *
gk_image_request_get_key (const GkImageRequest *request)
{
  return g_strdup_printf (VERSION " %s %d %d×%d", request->art.sheet, request->art.frame,
                          request->width, request->height);
}

static gsize
count_pixels (const GkImageRequest *request)
{
  return (gsize) request->width * request->height;
}

/* The CRC-32 of the key, the SVG's text and the pixels. GLib's own checksums would slow down
 * startup. */
static guint32
compute_checksum (const char *key, const char *sheet, GVariant *pixels)
{
  g_autoptr (GBytes) source = gk_art_get_source (sheet);
  uLong sum = crc32_z (0, (const Bytef *) key, strlen (key));

  if (source != NULL)
    sum = crc32_z (sum, g_bytes_get_data (source, NULL), g_bytes_get_size (source));
  return crc32_z (sum, g_variant_get_data (pixels), g_variant_get_size (pixels));
}

/* A damaged GVariant reads as an empty one, which is just right for a cache. */
static GVariant *
read_entries (const char *path)
{
  char *contents = NULL;
  gsize length = 0;
  g_autoptr (GBytes) bytes = g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
                                 g_file_get_contents (path, &contents, &length, NULL)
                               ? g_bytes_new_take (contents, length)
                               : g_bytes_new (NULL, 0);

  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (FILE_TYPE), bytes, FALSE));
}

GHashTable *
gk_picture_file_read (const char *path)
{
  GHashTable *file =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  g_autoptr (GVariant) entries = read_entries (path);
  const char *key, *sheet;
  GVariantIter iter;
  GVariant *pixels;
  guint32 checksum;

  g_variant_iter_init (&iter, entries);
  while (g_variant_iter_loop (&iter, ENTRY_FORMAT, &key, &sheet, &checksum, &pixels))
    if (checksum == compute_checksum (key, sheet, pixels))
      g_hash_table_insert (file, g_strdup (key), g_variant_ref (pixels));
  return file;
}

cairo_surface_t *
gk_picture_file_find (GHashTable *file, const GkImageRequest *request)
{
  static const cairo_user_data_key_t owner_key;
  g_autofree char *key = gk_image_request_get_key (request);
  GVariant *array = g_hash_table_lookup (file, key);
  gsize n_pixels = 0;
  gconstpointer pixels = array != NULL ? g_variant_get_fixed_array (array, &n_pixels, 4) : NULL;
  cairo_surface_t *surface;

  if (n_pixels != count_pixels (request))
    return NULL;
  surface = cairo_image_surface_create_for_data (
    (guchar *) pixels, CAIRO_FORMAT_ARGB32, request->width, request->height, request->width * 4);
  cairo_surface_set_user_data (surface, &owner_key, g_variant_ref (array),
                               (cairo_destroy_func_t) g_variant_unref);
  return surface;
}

void
gk_picture_file_write (const char *path, const GkImageRequest *requests, GPtrArray *pictures)
{
  g_return_if_fail (pictures != NULL);

  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GVariantBuilder) entries = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (FILE_TYPE));
  g_autoptr (GVariant) file = NULL;

  for (guint i = 0; i < pictures->len; i++)
    {
      g_autofree char *key = gk_image_request_get_key (&requests[i]);
      GVariant *pixels;

      if (pictures->pdata[i] == NULL)
        continue;
      pixels = g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32,
                                          cairo_image_surface_get_data (pictures->pdata[i]),
                                          count_pixels (&requests[i]), 4);
      g_variant_builder_add (&entries, ENTRY_FORMAT, key, requests[i].art.sheet,
                             compute_checksum (key, requests[i].art.sheet, pixels), pixels);
    }
  file = g_variant_ref_sink (g_variant_builder_end (&entries));
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, g_variant_get_data (file), (gssize) g_variant_get_size (file), NULL);
}
