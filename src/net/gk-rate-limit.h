/* A limit on how often something may happen: a token bucket. */
#pragma once

#include <glib.h>

typedef struct
{
  gint64 period_us; /* in which one unit is earned back */
  int burst;        /* the most that can be saved up */
  gint64 full_at_us;
} GkRateLimit;

gboolean gk_rate_limit_allows (const GkRateLimit *budget, int units, gint64 now_us);

/* Spends nothing and returns FALSE if it can't be afforded. */
gboolean gk_rate_limit_spend (GkRateLimit *budget, int units, gint64 now_us);
