/* A limit on how often something may happen: a token bucket. */
#pragma once

#include <glib.h>

/* A token bucket. Set the first two members; it starts full. */
typedef struct
{
  gint64 period_us; /* the time to regain one unit */
  int burst;        /* the capacity, in units */
  gint64 full_at_us;
} GkRateLimit;

/* Whether @units are available. Spends nothing. */
gboolean gk_rate_limit_allows (const GkRateLimit *budget, int units, gint64 now_us);

/* Spends @units. If there are not enough, spends nothing and returns FALSE. */
gboolean gk_rate_limit_spend (GkRateLimit *budget, int units, gint64 now_us);
