/* Tuning of glibc's allocator, to keep memory use low. It does nothing with other C libraries. */
#pragma once

#include <glib.h>
#include <malloc.h>

/* The most that glibc would raise these to by itself. Setting either stops it doing so. */
#define GK_HEAP_MAP_BYTES (32 * 1024 * 1024)
#define GK_HEAP_SLACK_BYTES (2 * GK_HEAP_MAP_BYTES)

/* Freeing a block of this size makes glibc look at the end of its heap. */
#define GK_HEAP_NUDGE_BYTES ((gsize) 128 * 1024)

/* Makes all threads share two heaps, so call it before there are any. Bitmaps and music are loaded
 * on workers. With glibc's default of a heap for each thread, what one frees is of no use to the
 * others. With only one, the start is 10 ms slower for waiting on its lock. */
static inline void
gk_heap_share (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 2);
  mallopt (M_MMAP_THRESHOLD, GK_HEAP_MAP_BYTES);
  mallopt (M_TRIM_THRESHOLD, GK_HEAP_SLACK_BYTES);
#endif
}

/* Returns free memory to the system, which glibc would otherwise keep. Call it after freeing
 * bitmaps or music. malloc_trim() leaves the end of the second heap, so that is given back by
 * freeing a block while no slack is allowed. That reaches the calling thread's heap. */
static inline void
gk_heap_trim (void)
{
#ifdef __GLIBC__
  mallopt (M_TRIM_THRESHOLD, 0);
  g_free (g_malloc (GK_HEAP_NUDGE_BYTES));
  mallopt (M_TRIM_THRESHOLD, GK_HEAP_SLACK_BYTES);
  malloc_trim (0);
#endif
}
