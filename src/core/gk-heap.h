/* Tuning of glibc's allocator, to keep memory use low. It does nothing with other C libraries. */
#pragma once

#include <glib.h>
#include <malloc.h>

/* The most that glibc would raise this to by itself. A block that is mapped costs a page fault for
 * each of its pages, every time. */
#define GK_HEAP_MAP_BYTES ((gsize) 32 * 1024 * 1024)

/* The free memory that each thread's heap may keep at its end: enough for the temporary image
 * through which Cairo copies a strip of the canvas, or a panel's bitmap. glibc would raise it to
 * twice the largest block that has been freed, and malloc_trim() leaves the end of a worker's heap
 * alone. */
#define GK_HEAP_SLACK_BYTES (3 * 1024 * 1024)

static inline void
gk_heap_tune (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, (int) GK_HEAP_MAP_BYTES);
  mallopt (M_TRIM_THRESHOLD, GK_HEAP_SLACK_BYTES);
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
