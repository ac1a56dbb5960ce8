#include "view/paint/gk-picture-file.h"

#include "config.h"
#include "view/paint/gk-art.h"

#include <zlib.h>

/* The GVariant type of the file: a map from a key to a checksum and premultiplied ARGB pixels. */
#define FILE_TYPE "a{s(uau)}"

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

/* The CRC-32 of the SVG's text followed by the pixels. GLib's own checksums would slow down
 * startup. */
static guint32
compute_checksum (const GkImageRequest *request, gconstpointer pixels)
{
  g_autoptr (GBytes) source = gk_art_get_source (request->art.sheet);
  uLong sum =
    source != NULL ? crc32_z (0, g_bytes_get_data (source, NULL), g_bytes_get_size (source)) : 0;

  return crc32_z (sum, pixels, count_pixels (request) * 4);
}

/* A damaged GVariant reads as an empty one, which is just right for a cache. */
GVariant *
gk_picture_file_read (const char *path)
{
  char *contents = NULL;
  gsize length = 0;
  g_autoptr (GBytes) bytes = g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
                                 g_file_get_contents (path, &contents, &length, NULL)
                               ? g_bytes_new_take (contents, length)
                               : g_bytes_new (NULL, 0);

  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (FILE_TYPE), bytes, FALSE));
}

cairo_surface_t *
gk_picture_file_find (GVariant *file, const GkImageRequest *request)
{
  static const cairo_user_data_key_t owner_key;
  g_autofree char *key = gk_image_request_get_key (request);
  g_autoptr (GVariant) array = NULL;
  cairo_surface_t *surface;
  gconstpointer pixels;
  guint32 checksum;
  gsize n_pixels;

  if (!g_variant_lookup (file, key, "(u@au)", &checksum, &array))
    return NULL;
  pixels = g_variant_get_fixed_array (array, &n_pixels, 4);
  if (n_pixels != count_pixels (request) || checksum != compute_checksum (request, pixels))
    return NULL;
  surface = cairo_image_surface_create_for_data (
    (guchar *) pixels, CAIRO_FORMAT_ARGB32, request->width, request->height, request->width * 4);
  cairo_surface_set_user_data (surface, &owner_key, g_steal_pointer (&array),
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
      gconstpointer pixels =
        pictures->pdata[i] != NULL ? cairo_image_surface_get_data (pictures->pdata[i]) : NULL;

      if (pixels != NULL)
        g_variant_builder_add (&entries, "{s(u@au)}", key, compute_checksum (&requests[i], pixels),
                               g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, pixels,
                                                          count_pixels (&requests[i]), 4));
    }
  file = g_variant_ref_sink (g_variant_builder_end (&entries));
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, g_variant_get_data (file), (gssize) g_variant_get_size (file), NULL);
}
