#include "core/gk-options.h"

#include <glib/gi18n.h>

gboolean
gk_option_parse_number (const char *option,
                        const char *text,
                        guint64 min,
                        guint64 max,
                        guint64 *number,
                        GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a whole number from %llu to %llu, not “%s”"), option,
               (unsigned long long) min, (unsigned long long) max, text);
  return FALSE;
}

gboolean
gk_option_check_difficulty (const GkRules *rules, const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  if (id == NULL)
    return TRUE;
  if (rules->difficulties == NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--difficulty does not apply to %s"), rules->id);
      return FALSE;
    }
  if (gk_chapter_find (rules->difficulties, id) >= 0)
    return TRUE;
  for (int i = 0; i < rules->difficulties->length; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            gk_chapter_get (rules->difficulties, i)->id);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no difficulty called “%s”. Choose from: %s"), id, known->str);
  return FALSE;
}
