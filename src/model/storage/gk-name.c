#include "model/storage/gk-name.h"

#include "core/gk-error.h"

#include <glib/gi18n.h>
#include <pango/pango.h>

#define MIN_LENGTH 2
#define MAX_LENGTH 20

/* The longest emoji has ten code points. Many more means stacked accents, which would be drawn over
 * other rows. */
#define MAX_CODE_POINTS_PER_CHARACTER 12

/* Joiners, variation selectors and the tags in flag emoji. They are invisible, but real text needs
 * them. */
static gboolean
is_joiner_or_modifier (gunichar c)
{
  return c == 0x200c || c == 0x200d || (c >= 0xfe00 && c <= 0xfe0f) ||
         (c >= 0x180b && c <= 0x180f) || (c >= 0xe0020 && c <= 0xe01ef);
}

static gboolean
is_hidden (gunichar c)
{
  /* Unicode classes these as letters, marks or symbols, but they are invisible. */
  static const gunichar blanks[] = {
    0x034f, 0x115f, 0x1160, 0x17b4, 0x17b5, 0x2800, 0x3164, 0xffa0
  };
  GUnicodeType type = g_unichar_type (c);

  for (gsize i = 0; i < G_N_ELEMENTS (blanks); i++)
    if (c == blanks[i])
      return TRUE;
  return (type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT) && !is_joiner_or_modifier (c);
}

/* Strips spaces from both ends, and replaces each sequence of spaces with one ASCII space. */
static char *
tidy_spaces (const char *text)
{
  GString *tidy = g_string_new (NULL);
  gboolean space_due = FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_isspace (c) && space_due)
        g_string_append_c (tidy, ' ');
      space_due = g_unichar_isspace (c) && tidy->len > 0;
      if (!g_unichar_isspace (c))
        g_string_append_unichar (tidy, c);
    }
  return g_string_free (tidy, FALSE);
}

/* Counts user-perceived characters (grapheme clusters). Returns -1 if any is not allowed in a
 * name. */
static int
count_characters (const char *name)
{
  glong length;
  g_autofree gunichar *points = g_utf8_to_ucs4_fast (name, -1, &length);
  g_autofree PangoLogAttr *breaks = g_new (PangoLogAttr, length + 1);
  int count = 0;
  int cluster_length = 0;
  int spaces = 0; /* these count only once something visible follows */

  pango_get_log_attrs (name, -1, -1, NULL, breaks, (int) length + 1);
  for (glong i = 0; i < length; i++)
    {
      cluster_length = breaks[i].is_cursor_position ? 1 : cluster_length + 1;
      if (is_hidden (points[i]) || cluster_length > MAX_CODE_POINTS_PER_CHARACTER)
        return -1;

      if (points[i] == ' ')
        spaces = count > 0;
      else if (cluster_length == 1 && !is_joiner_or_modifier (points[i]))
        {
          count += spaces + 1;
          spaces = 0;
        }
    }
  return count;
}

char *
gk_name_clean (const char *typed, GError **error)
{
  g_return_val_if_fail (typed != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autofree char *composed =
    g_utf8_validate (typed, -1, NULL) ? g_utf8_normalize (typed, -1, G_NORMALIZE_NFC) : NULL;
  g_autofree char *name = composed != NULL ? tidy_spaces (composed) : NULL;
  int length = name != NULL ? count_characters (name) : -1;

  if (length < 0)
    g_set_error_literal (error, GK_ERROR, GK_ERROR_NAME_BAD_CHARACTER,
                         _ ("A name can’t have invisible or control characters."));
  else if (length < MIN_LENGTH)
    g_set_error_literal (error, GK_ERROR, GK_ERROR_NAME_TOO_SHORT,
                         _ ("Too short: a name needs at least 2 characters."));
  else if (length > MAX_LENGTH)
    g_set_error_literal (error, GK_ERROR, GK_ERROR_NAME_TOO_LONG,
                         _ ("Too long: a name can have at most 20 characters."));
  else
    return g_steal_pointer (&name);
  return NULL;
}

char *
gk_name_to_key (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  g_autoptr (GString) visible = g_string_new (NULL);
  g_autofree char *plain = NULL;
  g_autofree char *folded = NULL;
  g_autofree char *tidy = NULL;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    if (!is_joiner_or_modifier (g_utf8_get_char (p)))
      g_string_append_unichar (visible, g_utf8_get_char (p));

  plain = g_utf8_normalize (visible->str, -1, G_NORMALIZE_NFKC);
  folded = g_utf8_casefold (plain, -1);
  tidy = tidy_spaces (folded);
  return g_utf8_normalize (tidy, -1, G_NORMALIZE_NFKC);
}
