/* Tests that a tile's memory is its own, though it may have been another's. */
#include "view/paint/gk-art.h"
#include "view/paint/gk-tile-memory.h"

#define N_SLOTS 12

static gsize
get_length (cairo_surface_t *tile)
{
  return (gsize) cairo_image_surface_get_stride (tile) * cairo_image_surface_get_height (tile);
}

static void
assert_filled (cairo_surface_t *tile, guchar byte)
{
  g_autofree guchar *expected = memset (g_malloc (get_length (tile)), byte, get_length (tile));

  g_assert_cmpmem (cairo_image_surface_get_data (tile), get_length (tile), expected,
                   get_length (tile));
}

/* The sizes are too small to map, worth keeping, and too large to keep. */
static void
test_tiles_begin_black_and_keep_their_pixels (void)
{
  static const int sides[] = { 8, 64, 100, 400 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  cairo_surface_t *tiles[N_SLOTS] = { NULL };

  for (int i = 0; i < 600; i++)
    {
      int slot = g_rand_int_range (random, 0, N_SLOTS);
      int side = sides[g_rand_int_range (random, 0, G_N_ELEMENTS (sides))];

      if (tiles[slot] != NULL)
        {
          assert_filled (tiles[slot], slot + 1);
          g_clear_pointer (&tiles[slot], cairo_surface_destroy);
          continue;
        }
      tiles[slot] = gk_tile_new ((cairo_rectangle_int_t) { 0, 0, side, side });
      assert_filled (tiles[slot], 0);
      memset (cairo_image_surface_get_data (tiles[slot]), slot + 1, get_length (tiles[slot]));
    }
  for (int slot = 0; slot < N_SLOTS; slot++)
    cairo_surface_destroy (tiles[slot]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tile-memory/tiles-begin-black-and-keep-their-pixels",
                   test_tiles_begin_black_and_keep_their_pixels);
  return g_test_run ();
}
