/* Tuning of glibc's allocator, to keep memory use low. It does nothing with other C libraries. */
#pragma once

#include <malloc.h>

/* Makes all threads share one heap, so call it before there are any. Bitmaps and music are loaded
 * on workers. With glibc's default of a heap for each thread, what one frees is of no use to the
 * others, and gk_heap_trim() leaves the end of every heap but the first. The price is
 * waiting for its lock: two heaps start 10 ms sooner, but take up to 7 MiB more in play. */
static inline void
gk_heap_share (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 1);
#endif
}

/* Returns free memory to the system, which glibc would otherwise keep. Call it after freeing
 * bitmaps or music. */
static inline void
gk_heap_trim (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
