/* Tests of GkHeapSpace, with glibc's own allocator. */
#include "core/gk-heap-space.h"
#include "core/gk-heap.h"

#define FRAME_BYTES ((gsize) 1920 * 1080 * 4)
#define MAX_GAPS 8

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
/* Each gap is too small for the space, and is kept apart from the next by a block that stays. */
static void
assert_release_keeps_the_space (int n_gaps)
{
  g_autoptr (GkHeapSpace) space = gk_heap_space_new ();
  g_autoptr (GPtrArray) gaps = g_ptr_array_new_full (MAX_GAPS, g_free);
  g_autoptr (GPtrArray) walls = g_ptr_array_new_full (MAX_GAPS, g_free);
  gsize heap_bytes;

  for (int i = 0; i < n_gaps; i++)
    {
      g_ptr_array_add (gaps, g_malloc (FRAME_BYTES * 3 / 4));
      g_ptr_array_add (walls, g_malloc (FRAME_BYTES / 8));
    }
  g_ptr_array_set_size (gaps, 0);

  gk_heap_space_hold (space, FRAME_BYTES);
  heap_bytes = mallinfo2 ().arena;
  g_assert_cmpuint (heap_bytes, >, FRAME_BYTES);
  gk_heap_space_release (space);
  g_assert_cmpuint (mallinfo2 ().arena, ==, heap_bytes);
}
#endif

static void
test_released_space_stays_on_the_heap (void)
{
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
  gk_heap_tune ();
  for (int n_gaps = 0; n_gaps <= MAX_GAPS; n_gaps++)
    assert_release_keeps_the_space (n_gaps);
#else
  g_test_skip ("The allocator is not glibc's.");
#endif
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/heap-space/stays", test_released_space_stays_on_the_heap);
  return g_test_run ();
}
