#include "core/gk-heap-space.h"

#include "core/gk-heap.h"

/* What is freed in play adds up to several MiB in a level. */
#define HOLDS_PER_TRIM 120
#define N_FENCES 4

struct GkHeapSpace
{
  gpointer block;  /* NULL while released */
  gintptr address; /* of the block when the fences were put up */
  gpointer fences[N_FENCES];
  guint n_holds;
};

static void
free_blocks (GkHeapSpace *self)
{
  g_clear_pointer (&self->block, g_free);
  for (int i = 0; i < N_FENCES; i++)
    g_clear_pointer (&self->fences[i], g_free);
}

/* The fences are never written to, so they take no memory. glibc would give the block back at each
 * release if it were at the heap's end. It is put there only if no gap is large enough, so the
 * first fence is as large, and then comes after it. The others fill smaller gaps, or a user of most
 * of the space would take one of those, and both would stay in memory. */
static void
settle (GkHeapSpace *self, gsize bytes)
{
  free_blocks (self);
  gk_heap_trim ();
  self->block = g_malloc (bytes);
  self->address = (gintptr) self->block;
  for (int i = 0; i < N_FENCES; i++)
    self->fences[i] = g_malloc (i == 0 ? bytes : bytes / 2);
}

GkHeapSpace *
gk_heap_space_new (void)
{
  return g_new0 (GkHeapSpace, 1);
}

void
gk_heap_space_free (GkHeapSpace *self)
{
  g_return_if_fail (self != NULL);

  free_blocks (self);
  g_free (self);
}

void
gk_heap_space_hold (GkHeapSpace *self, gsize bytes)
{
  g_return_if_fail (self != NULL);

  if (self->block != NULL || bytes >= GK_HEAP_MAP_BYTES)
    return;
  self->block = g_malloc (bytes);
  /* The block moves if some of its space was taken while it was released, or if it has grown. */
  if ((gsize) ABS ((gintptr) self->block - self->address) > bytes / 2)
    settle (self, bytes);
  else if (++self->n_holds % HOLDS_PER_TRIM == 0)
    gk_heap_trim ();
}

void
gk_heap_space_release (GkHeapSpace *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->block, g_free);
}
