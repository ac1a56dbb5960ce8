#pragma once

#include <malloc.h>

/* For when backgrounds have been freed. glibc would keep that memory, once for each worker. */
static inline void
gk_heap_trim (void)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
