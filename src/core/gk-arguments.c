#include "core/gk-arguments.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

gboolean
gk_argument_parse_number (const char *option,
                          const char *text,
                          guint64 min,
                          guint64 max,
                          guint64 *number,
                          GError **error)
{
  g_return_val_if_fail (option != NULL, FALSE);
  g_return_val_if_fail (min <= max, FALSE);
  g_return_val_if_fail (number != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a whole number from %llu to %llu, not “%s”"), option,
               (unsigned long long) min, (unsigned long long) max, text);
  return FALSE;
}

static GOptionEntry *
find_entry (GArray *entries, const char *name)
{
  for (guint i = 0; i < entries->len; i++)
    if (g_str_equal (g_array_index (entries, GOptionEntry, i).long_name, name))
      return &g_array_index (entries, GOptionEntry, i);
  return NULL;
}

void
gk_arguments_add_choices (GArray *entries, const GkRules *const *games, GkOptionRole role)
{
  g_return_if_fail (entries != NULL);
  g_return_if_fail (games != NULL);

  for (; *games != NULL; games++)
    {
      const GkOption *option = gk_rules_find_option (*games, role);
      GOptionEntry *shared = option != NULL ? find_entry (entries, option->id) : NULL;
      g_autofree char *values = NULL, *help = NULL, *all_help = NULL;

      if (option == NULL)
        continue;
      values = gk_content_join_ids (option->choices);
      /* Translators: a game's name on the command line, and a list of an option's values. */
      help = g_strdup_printf (_ ("For %s: %s"), (*games)->id, values);
      all_help = shared != NULL ? g_strjoin (". ", shared->description, help, NULL) : NULL;
      if (shared != NULL)
        shared->description = g_intern_string (all_help);
      else
        g_array_append_vals (entries,
                             &(GOptionEntry) { option->id, 0, 0, G_OPTION_ARG_STRING, NULL,
                                               g_intern_string (help),
                                               role == GK_OPTION_TIER ? "N" : N_ ("NAME") },
                             1);
    }
}

gboolean
gk_argument_parse_choice (const char *name, const char *text, GkSetup *setup, GError **error)
{
  g_return_val_if_fail (name != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  for (int i = 0; i < setup->rules->n_options && text != NULL; i++)
    {
      const GkOption *option = &setup->rules->options[i];
      g_autofree char *values = NULL;

      if (option->choices == NULL || !g_str_equal (option->id, name))
        continue;
      if (gk_setup_choose (setup, option->role, text))
        return TRUE;
      values = gk_content_join_ids (option->choices);
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--%s can’t be “%s”. Choose from: %s"), name, text, values);
      return FALSE;
    }
  if (text != NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("--%s does not apply to %s"),
                 name, setup->rules->id);
  return text == NULL;
}

gboolean
gk_arguments_check_flags (const GOptionEntry *entries, char **arguments, GError **error)
{
  g_return_val_if_fail (entries != NULL, FALSE);
  g_return_val_if_fail (arguments != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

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
gk_flush_output (GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_IO, _ ("Can’t write the output: %s"),
               g_strerror (errno));
  return FALSE;
}

gboolean
gk_parse_typed_seed (const char *text, guint64 *seed, GError **error)
{
  g_return_val_if_fail (text != NULL, FALSE);
  g_return_val_if_fail (seed != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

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
