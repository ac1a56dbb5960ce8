#include "core/gk-trophy.h"

int
gk_trophy_count (const GkRules *rules)
{
  return rules->trophies != NULL ? rules->trophies->length : 0;
}

const GkTrophy *
gk_trophy_get (const GkRules *rules, int index)
{
  return (const GkTrophy *) gk_content_get (rules->trophies, index);
}

gboolean
gk_trophy_is_collection (const GkTrophy *trophy)
{
  return trophy->identify != NULL || trophy->collects_picks;
}

int
gk_trophy_count_marks (const GkTrophy *trophy, int progress)
{
  return MIN (__builtin_popcount (progress), trophy->goal);
}

gboolean
gk_trophy_is_earned (const GkTrophy *trophy, int progress)
{
  return gk_trophy_count_marks (trophy, progress) == trophy->goal;
}

GkRunFacts
gk_run_facts_new (const GkSetup *setup)
{
  return (GkRunFacts) { .level = setup->level,
                        .never_restarted = TRUE,
                        .tier = gk_setup_get_tier (setup),
                        .board = gk_setup_get_value (setup, GK_OPTION_BOARD) };
}

gboolean
gk_run_facts_meet (const GkRunFacts *facts, const GkRunFacts *needs)
{
  return facts->level >= needs->level && facts->points >= needs->points &&
         facts->won >= needs->won && facts->never_restarted >= needs->never_restarted &&
         facts->tier >= needs->tier && facts->board >= needs->board;
}

int
gk_trophy_prove (const GkTrophy *trophy, const GkRunFacts *facts, int pick)
{
  if (gk_trigger_is_set (&trophy->counts) || !gk_run_facts_meet (facts, &trophy->needs))
    return 0;
  if (!trophy->collects_picks)
    return 1;
  return pick >= 0 ? 1 << pick : 0;
}

gboolean
gk_trigger_is_set (const GkTrigger *trigger)
{
  return trigger->kinds != 0 || trigger->test != NULL;
}

gboolean
gk_trigger_fires (const GkTrigger *trigger, const GkOccasion *occasion)
{
  if (occasion->event == NULL)
    return trigger->kinds == 0 && trigger->test != NULL && trigger->test (occasion);
  return (trigger->kinds & GK_ON (occasion->event->kind)) != 0 &&
         (trigger->test == NULL || trigger->test (occasion));
}
