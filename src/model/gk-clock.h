/* The time of day, by the computer's clock. */
#pragma once

#include <glib.h>

/* The seconds since 1970-01-01 in UTC. */
static inline gint64
gk_get_unix_time (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}
