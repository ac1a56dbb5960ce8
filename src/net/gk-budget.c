#include "net/gk-budget.h"

gboolean
gk_budget_allows (const GkBudget *budget, int units, gint64 now_us)
{
  return MAX (budget->full_at_us - now_us, 0) <= (budget->burst - units) * budget->period_us;
}

gboolean
gk_budget_spend (GkBudget *budget, int units, gint64 now_us)
{
  if (!gk_budget_allows (budget, units, now_us))
    return FALSE;
  budget->full_at_us = MAX (budget->full_at_us, now_us) + units * budget->period_us;
  return TRUE;
}
