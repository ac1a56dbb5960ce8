/* Linked or preloaded into a test, this makes the seeds of its runs count up from
 * $GEMKEEP_TEST_SEED, or else from 1. A seed is the only random thing of eight bytes. */
#include <glib.h>
#include <string.h>
#include <sys/random.h>

int
getentropy (void *buffer, size_t length)
{
  static int n_drawn;
  const char *first = g_getenv ("GEMKEEP_TEST_SEED");
  guint64 seed = first != NULL ? g_ascii_strtoull (first, NULL, 10) : 1;

  if (length != sizeof seed)
    return getrandom (buffer, length, 0) == (ssize_t) length ? 0 : -1;
  seed += g_atomic_int_add (&n_drawn, 1);
  memcpy (buffer, &seed, sizeof seed);
  return 0;
}
