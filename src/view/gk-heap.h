/* Tuning of glibc's allocator, to keep memory use low. It does nothing with other C libraries. */
#pragma once

#include <malloc.h>

/* Makes all threads share one heap. Call it at the start of main(). Bitmaps are allocated on worker
 * threads and freed on the main thread, and with glibc's default of one heap per thread, memory
 * freed in one heap could not be reused by another thread. */
static inline void
gk_heap_share (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 1);
#endif
}

/* Returns free memory to the system, which glibc would otherwise keep. Call it after freeing
 * bitmaps. */
static inline void
gk_heap_trim (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
