#include "core/gk-option.h"

#include <glib/gi18n.h>

char *
gk_option_name_choice (const GkOption *option, int value)
{
  g_return_val_if_fail (option != NULL && option->choices != NULL, NULL);

  const char *name = _ (gk_content_get (option->choices, value)->name);

  if (option->role != GK_OPTION_TIER)
    return g_strdup (name);
  /* Translators: a tier's number, and the name of its hardship. */
  return g_strdup_printf (_ ("Tier %d: %s"), value, name);
}
