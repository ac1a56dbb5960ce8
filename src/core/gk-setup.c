#include "core/gk-rules.h"

GkSetup
gk_setup_new (const GkRules *rules, guint64 seed, int level)
{
  g_return_val_if_fail (rules != NULL, (GkSetup) { 0 });

  GkSetup setup = { rules, rules->version, seed, level };

  g_assert (rules->n_options <= GK_MAX_OPTIONS);

  for (int i = 0; i < rules->n_options; i++)
    setup.options[i] = rules->options[i].default_value;
  return setup;
}

const GkEntry *
gk_setup_get_choice (const GkSetup *setup, GkOptionRole role)
{
  const GkOption *option = gk_rules_find_option (setup->rules, role);

  if (option == NULL)
    return NULL;
  return gk_content_get (option->choices, setup->options[option - setup->rules->options]);
}

gboolean
gk_setup_choose (GkSetup *setup, GkOptionRole role, const char *id)
{
  g_return_val_if_fail (setup != NULL, FALSE);

  const GkOption *option = gk_rules_find_option (setup->rules, role);
  int value = option != NULL ? gk_content_find (option->choices, id) : -1;

  if (value >= 0)
    setup->options[option - setup->rules->options] = value;
  return value >= 0;
}

int
gk_setup_get_value (const GkSetup *setup, GkOptionRole role)
{
  g_return_val_if_fail (setup != NULL, 0);

  const GkOption *option = gk_rules_find_option (setup->rules, role);

  return option != NULL ? setup->options[option - setup->rules->options] : 0;
}

int
gk_setup_get_tier (const GkSetup *setup)
{
  return gk_setup_get_value (setup, GK_OPTION_TIER);
}

void
gk_setup_set_tier (GkSetup *setup, int tier)
{
  g_return_if_fail (setup != NULL);
  g_return_if_fail (tier >= 0 && tier <= gk_rules_get_last_tier (setup->rules));

  const GkOption *option = gk_rules_find_option (setup->rules, GK_OPTION_TIER);

  if (option != NULL)
    setup->options[option - setup->rules->options] = tier;
}

gboolean
gk_setup_is_custom (const GkSetup *setup)
{
  const GkOption *option = gk_rules_find_option (setup->rules, GK_OPTION_BOARD);

  return option != NULL &&
         g_strcmp0 (option->custom, gk_setup_get_choice (setup, GK_OPTION_BOARD)->id) == 0;
}

const char *
gk_setup_get_board (const GkSetup *setup)
{
  g_return_val_if_fail (setup != NULL, NULL);

  const GkEntry *value = gk_setup_get_choice (setup, GK_OPTION_BOARD);
  g_autofree char *board =
    g_strjoin (":", setup->rules->id, value != NULL ? value->id : NULL, NULL);

  return g_intern_string (board);
}
