/* Tests the cache file of rendered pictures. */
#include "support.h"
#include "view/paint/gk-art.h"
#include "view/paint/gk-picture-file.h"

#include <unistd.h>

#define SIDE 64
#define N_BYTES ((gsize) SIDE * SIDE * 4)

static const GkImageRequest requests[] = {
  { { "items/key" }, FALSE, SIDE, SIDE },
  { { "items/cup" }, FALSE, SIDE, SIDE },
};

static GBytes *
write_file (void)
{
  g_autoptr (GPtrArray) pictures =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  char *contents;
  gsize length;

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    g_ptr_array_add (pictures, gk_art_render_frame (requests[i].art, SIDE));
  gk_picture_file_write (get_test_path ("cache"), requests, pictures);
  g_assert_true (g_file_get_contents (get_test_path ("cache"), &contents, &length, NULL));
  return g_bytes_new_take (contents, length);
}

/* Fails the test if a picture that is found has the wrong pixels. */
static int
count_found (GHashTable *file)
{
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autoptr (cairo_surface_t) found = gk_picture_file_find (file, &requests[i]);
      g_autoptr (cairo_surface_t) right = gk_art_render_frame (requests[i].art, SIDE);

      if (found != NULL)
        g_assert_cmpmem (cairo_image_surface_get_data (found), N_BYTES,
                         cairo_image_surface_get_data (right), N_BYTES);
      count += found != NULL;
    }
  return count;
}

static int
count_found_in (const GByteArray *contents)
{
  g_autoptr (GHashTable) file = NULL;

  g_file_set_contents (get_test_path ("cache"), (const char *) contents->data, contents->len, NULL);
  file = gk_picture_file_read (get_test_path ("cache"));
  return count_found (file);
}

static void
test_emptying_it_in_use_does_no_harm (void)
{
  G_GNUC_UNUSED g_autoptr (GBytes) bytes = write_file ();
  g_autoptr (GHashTable) file = gk_picture_file_read (get_test_path ("cache"));

  g_assert_cmpint (truncate (get_test_path ("cache"), 0), ==, 0);
  g_assert_cmpint (count_found (file), ==, 2);
}

static void
test_zeroed_stretch_loses_only_its_picture (void)
{
  g_autoptr (GByteArray) contents = g_bytes_unref_to_array (write_file ());

  memset (contents->data + N_BYTES / 2, 0, 512);
  g_assert_cmpint (count_found_in (contents), ==, 1);
  g_byte_array_set_size (contents, contents->len - 100);
  g_assert_cmpint (count_found_in (contents), ==, 0);
}

/* Giving the first picture another sheet, which follows its key, simulates an SVG that has changed.
 */
static void
test_picture_of_another_drawing_is_not_used (void)
{
  g_autoptr (GByteArray) contents = g_bytes_unref_to_array (write_file ());
  char *key = (char *) contents->data;
  char *name = strstr (key + strlen (key) + 1, "key");

  g_assert_nonnull (name);
  memcpy (name, (const char[]) { 'c', 'u', 'p' }, 3);
  g_assert_cmpint (count_found_in (contents), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture-file/emptying-it-in-use-does-no-harm",
                   test_emptying_it_in_use_does_no_harm);
  g_test_add_func ("/picture-file/zeroed-stretch-loses-only-its-picture",
                   test_zeroed_stretch_loses_only_its_picture);
  g_test_add_func ("/picture-file/picture-of-another-drawing-is-not-used",
                   test_picture_of_another_drawing_is_not_used);
  return g_test_run ();
}
