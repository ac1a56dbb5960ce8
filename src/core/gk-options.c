#include "core/gk-options.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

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

static gboolean
check_choice (const char *option,
              const char *id,
              const GkRules *rules,
              const GkChapter *choices,
              GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  if (id == NULL || (choices != NULL && gk_chapter_find (choices, id) >= 0))
    return TRUE;
  if (choices == NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s does not apply to %s"),
                   option, rules->id);
      return FALSE;
    }
  for (int i = 0; i < choices->length; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", gk_chapter_get (choices, i)->id);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s can’t be “%s”. Choose from: %s"), option, id, known->str);
  return FALSE;
}

gboolean
gk_option_check_setup (const GkRules *rules, const GkSetup *setup, GError **error)
{
  return check_choice ("--difficulty", setup->difficulty, rules, rules->difficulties, error) &&
         check_choice ("--kit", setup->kit, rules, rules->kits, error);
}

gboolean
gk_option_check_flags (const GOptionEntry *entries, char **arguments, GError **error)
{
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    {
      g_autofree char *with_value = g_strdup_printf ("--%s=", entry->long_name);

      for (int i = 0; entry->arg == G_OPTION_ARG_NONE && arguments[i] != NULL; i++)
        if (g_str_has_prefix (arguments[i], with_value))
          {
            g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("--%s takes no value"),
                         entry->long_name);
            return FALSE;
          }
    }
  return TRUE;
}

gboolean
gk_option_flush_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_IO, _ ("Can’t write the output: %s"),
               g_strerror (errno));
  return FALSE;
}

gboolean
gk_parse_typed_seed (const char *text, guint64 *seed, GError **error)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *p = plain; *p != '\0'; p++)
    if (!g_ascii_isspace (*p) && strchr (",.'", *p) == NULL)
      g_string_append_c (digits, *p);
  if (digits->len == 0 || g_ascii_string_to_unsigned (digits->str, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       strspn (digits->str, "0123456789") == digits->len
                         ? _ ("That is too large for a seed. Has a digit been typed twice?")
                         : _ ("A seed has nothing but digits."));
  return FALSE;
}
