/* Preloaded into the window's tests, this adds $GEMKEEP_TEST_CLOCK_SHIFT seconds to the time of
 * day. The date is the seed of the Daily Heist. */
#include <glib.h>
#include <time.h>

gint64
g_get_real_time (void)
{
  const char *shift = g_getenv ("GEMKEEP_TEST_CLOCK_SHIFT");
  gint64 seconds = shift != NULL ? g_ascii_strtoll (shift, NULL, 10) : 0;
  struct timespec now;

  clock_gettime (CLOCK_REALTIME, &now);
  return (now.tv_sec + seconds) * G_USEC_PER_SEC + now.tv_nsec / 1000;
}
