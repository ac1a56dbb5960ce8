#include "core/gk-rules.h"

void
gk_emit (GArray *events, int kind, int x, int y, int value)
{
  GkEvent event = { kind, x, y, value };

  if (events != NULL)
    g_array_append_val (events, event);
}

const GkOption *
gk_rules_find_option (const GkRules *rules, GkOptionRole role)
{
  for (int i = 0; i < rules->n_options; i++)
    if (rules->options[i].role == role)
      return &rules->options[i];
  return NULL;
}

int
gk_rules_get_last_tier (const GkRules *rules)
{
  const GkOption *option = gk_rules_find_option (rules, GK_OPTION_TIER);

  return option != NULL ? option->choices->length - 1 : 0;
}
