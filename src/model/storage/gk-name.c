#include "model/storage/gk-name.h"

#include "core/gk-error.h"

#include <glib/gi18n.h>
#include <pango/pango.h>

#define MIN_LENGTH 2
#define MAX_LENGTH 20

/* The longest emoji has ten. Many more is a tower of accents that would spill over other rows. */
#define MAX_CODE_POINTS_PER_CHARACTER 12

/* Joiners, variation selectors and the tags in flags: unseen, but real writing needs them. */
static gboolean
shapes_neighbour (gunichar c)
{
  return c == 0x200c || c == 0x200d || (c >= 0xfe00 && c <= 0xfe0f) ||
         (c >= 0x180b && c <= 0x180f) || (c >= 0xe0020 && c <= 0xe01ef);
}

static gboolean
is_hidden (gunichar c)
{
  /* Letters, marks and symbols by their type, but drawn as nothing. */
  static const gunichar blanks[] = {
    0x034f, 0x115f, 0x1160, 0x17b4, 0x17b5, 0x2800, 0x3164, 0xffa0
  };
  GUnicodeType type = g_unichar_type (c);

  for (gsize i = 0; i < G_N_ELEMENTS (blanks); i++)
    if (c == blanks[i])
      return TRUE;
  return (type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT) && !shapes_neighbour (c);
}

/* Drops the spaces at the ends, and makes each run of them one plain space. */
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

/* Counts characters as a reader does. Returns -1 if there is one that a name can't have. */
static int
count_characters (const char *name)
{
  glong length;
  g_autofree gunichar *points = g_utf8_to_ucs4_fast (name, -1, &length);
  g_autofree PangoLogAttr *breaks = g_new (PangoLogAttr, length + 1);
  int count = 0;
  int run = 0;
  int spaces = 0; /* these count only once something visible follows */

  pango_get_log_attrs (name, -1, -1, NULL, breaks, (int) length + 1);
  for (glong i = 0; i < length; i++)
    {
      run = breaks[i].is_cursor_position ? 1 : run + 1;
      if (is_hidden (points[i]) || run > MAX_CODE_POINTS_PER_CHARACTER)
        return -1;

      if (points[i] == ' ')
        spaces = count > 0;
      else if (run == 1 && !shapes_neighbour (points[i]))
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
  g_autoptr (GString) visible = g_string_new (NULL);
  g_autofree char *plain = NULL;
  g_autofree char *folded = NULL;
  g_autofree char *tidy = NULL;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    if (!shapes_neighbour (g_utf8_get_char (p)))
      g_string_append_unichar (visible, g_utf8_get_char (p));

  plain = g_utf8_normalize (visible->str, -1, G_NORMALIZE_NFKC);
  folded = g_utf8_casefold (plain, -1);
  tidy = tidy_spaces (folded);
  return g_utf8_normalize (tidy, -1, G_NORMALIZE_NFKC);
}
