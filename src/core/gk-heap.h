/* Tuning of glibc's allocator, to keep memory use low. It does nothing with other C libraries. */
#pragma once

#include <malloc.h>

/* Makes later threads share the heaps that exist. Bitmaps are allocated on worker threads, and with
 * glibc's default of one heap per thread, memory freed in one heap could not be reused by another
 * thread. Call it once the fonts are loaded: their thread would slow the start by contending with
 * the main thread for one heap. */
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
