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
