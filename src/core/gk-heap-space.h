/* GkHeapSpace: a stretch of the heap that is kept, between its uses, for one large block that a
 * library allocates and frees again and again. Use it from one thread. */
#pragma once

#include <glib.h>

typedef struct GkHeapSpace GkHeapSpace;

GkHeapSpace *gk_heap_space_new (void);
void gk_heap_space_free (GkHeapSpace *self);

/* Takes @bytes until the next release, and now and then gives the rest of the free heap back. It
 * does nothing while the space is held, or if glibc would map a block of that size. */
void gk_heap_space_hold (GkHeapSpace *self, gsize bytes);

/* Frees the space for the next large block. It stays in memory. */
void gk_heap_space_release (GkHeapSpace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkHeapSpace, gk_heap_space_free)
