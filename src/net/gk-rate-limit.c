#include "net/gk-rate-limit.h"

gboolean
gk_rate_limit_allows (const GkRateLimit *budget, int units, gint64 now_us)
{
  return MAX (budget->full_at_us - now_us, 0) <= (budget->burst - units) * budget->period_us;
}

gboolean
gk_rate_limit_spend (GkRateLimit *budget, int units, gint64 now_us)
{
  if (!gk_rate_limit_allows (budget, units, now_us))
    return FALSE;
  budget->full_at_us = MAX (budget->full_at_us, now_us) + units * budget->period_us;
  return TRUE;
}
