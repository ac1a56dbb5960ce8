#pragma once

#include <malloc.h>

/* For main(). Bitmaps are made on workers and freed on the main thread. With a heap for each
 * thread, as glibc has by default, what one has freed would be of no use to the next. */
static inline void
gk_heap_share (void)
{
#ifdef __GLIBC__
  mallopt (M_ARENA_MAX, 1);
#endif
}

/* For when bitmaps have been freed. glibc would keep that memory. */
static inline void
gk_heap_trim (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
