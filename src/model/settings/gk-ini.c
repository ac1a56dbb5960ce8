#include "model/settings/gk-ini.h"

#include "core/gk-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_BYTES (1 << 20)
/* Far longer than any real name or value. Longer ones are truncated, because Unicode normalisation
 * can take quadratic time. */
#define MAX_WORD_CHARACTERS 64

/* Detects UTF-16 or UTF-32 from a byte order mark, or UTF-16 from a zero in the first two bytes,
 * which ASCII text has in that encoding. Returns NULL for other encodings. */
static const char *
detect_wide_encoding (const guchar *bytes, gsize length)
{
  if (length >= 4 &&
      (memcmp (bytes, "\xff\xfe\0\0", 4) == 0 || memcmp (bytes, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (length < 2)
    return NULL;
  if (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0)
    return "UTF-16";
  if (bytes[0] == 0 || bytes[1] == 0)
    return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
  return NULL;
}

/* Converts each byte that is not valid UTF-8 from Windows-1252. A file can mix the two encodings if
 * it was changed in different editors. */
static char *
repair_utf8 (const char *bytes)
{
  GString *text = g_string_new (NULL);
  const char *end;

  for (; !g_utf8_validate (bytes, -1, &end); bytes = end + 1)
    {
      g_autofree char *character = g_convert (end, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

      g_string_append_len (text, bytes, end - bytes);
      g_string_append (text, character != NULL ? character : "\xef\xbf\xbd");
    }
  return g_string_free (g_string_append (text, bytes), FALSE);
}

/* Returns NULL if the bytes are not text. */
static char *
decode (const char *bytes, gsize length)
{
  const char *encoding = detect_wide_encoding ((const guchar *) bytes, length);
  g_autofree char *converted =
    encoding != NULL ? g_convert (bytes, (gssize) length, "UTF-8", encoding, NULL, &length, NULL)
                     : NULL;

  if (encoding != NULL)
    bytes = converted;
  if (bytes == NULL)
    return NULL;
  /* DOS editors end a file with Control-Z. */
  for (gsize i = 0; i < length; i++)
    if ((guchar) bytes[i] < ' ' && !g_ascii_isspace (bytes[i]) && bytes[i] != '\x1a')
      return NULL;
  return repair_utf8 (bytes);
}

static gboolean
is_blank (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT || c == 0x1a;
}

static gboolean
is_blank_or_quote (const char *p)
{
  return is_blank (p) || g_utf8_strchr ("\"'“”‘’„«»`", -1, g_utf8_get_char (p)) != NULL;
}

static void
trim (const char **start, const char **end, gboolean (*is_padding) (const char *p))
{
  while (*start < *end && is_padding (*start))
    *start = g_utf8_next_char (*start);
  while (*start < *end && is_padding (g_utf8_prev_char (*end)))
    *end = g_utf8_prev_char (*end);
}

static char *
dup_word (const char *start, const char *end)
{
  return g_utf8_substring (start, 0, MIN (g_utf8_strlen (start, end - start), MAX_WORD_CHARACTERS));
}

static char *
dup_name (const char *start, const char *end)
{
  g_autofree char *word = NULL, *plain = NULL;

  trim (&start, &end, is_blank_or_quote);
  word = dup_word (start, end);
  plain = g_utf8_normalize (word, -1, G_NORMALIZE_NFKC);
  return g_strdelimit (g_ascii_strdown (plain, -1), " -", '_');
}

static void
set_section (GkIniLine *line, const char *name)
{
  g_ref_string_release (line->section);
  line->section = g_ref_string_new (name);
}

static void
parse_setting (GkIniLine *line, const char *start, const char *separator, const char *end)
{
  const char *value = separator + 1;
  char *dot;

  line->key = dup_name (start, separator);
  /* section.key, as --check-config prints it. */
  dot = strrchr (line->key, '.');
  if (dot != NULL)
    {
      g_autofree char *section = g_strndup (line->key, dot - line->key);

      set_section (line, section);
      memmove (line->key, dot + 1, strlen (dot));
    }
  trim (&value, &end, is_blank_or_quote);
  line->value = dup_word (value, end);
  line->value_start = value - line->text;
  line->value_end = end - line->text;
}

static void
parse_line (GkIniLine *line)
{
  const char *start = line->text;
  const char *end = start + strcspn (start, ";#");
  const char *slashes = g_strstr_len (start, end - start, "//");
  const char *separator = start + strcspn (start, "=:");

  end = slashes != NULL ? slashes : end;
  trim (&start, &end, is_blank);
  if (start == end)
    return;
  line->is_header = *start == '[' && end[-1] == ']';
  if (line->is_header)
    {
      g_autofree char *section = dup_name (start + 1, end - 1);

      set_section (line, section);
    }
  else if (separator < end)
    parse_setting (line, start, separator, end);
  else
    line->is_malformed = TRUE;
}

static void
free_line (gpointer data)
{
  GkIniLine *line = data;

  g_free (line->text);
  g_ref_string_release (line->section);
  g_free (line->key);
  g_free (line->value);
  g_free (line);
}

static GPtrArray *
parse (const char *text)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (free_line);
  g_autoptr (GRefString) nameless = g_ref_string_new ("");
  GRefString *section = nameless;

  while (*text != '\0')
    {
      GkIniLine *line = g_new0 (GkIniLine, 1);
      gsize length = strcspn (text, "\r\n");

      length += text[length] == '\r';
      length += text[length] == '\n';
      line->text = g_strndup (text, length);
      line->section = g_ref_string_acquire (section);
      parse_line (line);
      if (line->is_header)
        section = line->section;
      g_ptr_array_add (lines, line);
      text += length;
    }
  return lines;
}

static gpointer
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED, reason);
  return NULL;
}

GPtrArray *
gk_ini_read (const char *path, GError **error)
{
  g_autofree char *bytes = NULL, *text = NULL;
  GStatBuf file_status;
  gsize length;

  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  if (g_stat (path, &file_status) != 0)
    return errno == ENOENT ? parse ("") : refuse (error, g_strerror (errno));
  if (!S_ISREG (file_status.st_mode))
    return refuse (error, _ ("it is not an ordinary file"));
  if (file_status.st_size > MAX_BYTES)
    return refuse (error, _ ("it is over 1 MiB, which is too large for a settings file"));
  if (!g_file_get_contents (path, &bytes, &length, error))
    return NULL;
  text = decode (bytes, length);
  return text != NULL ? parse (text) : refuse (error, _ ("it is not a text file"));
}

gboolean
gk_ini_write (const char *path, const char *text, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);
  g_return_val_if_fail (text != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *target = realpath (path, NULL);
  GStatBuf file_status = { .st_mode = 0666 };

  if (g_mkdir_with_parents (folder, 0700) != 0 ||
      (target != NULL && (g_access (target, W_OK) != 0 || g_stat (target, &file_status) != 0)))
    {
      refuse (error, g_strerror (errno));
      return FALSE;
    }
  return g_file_set_contents_full (target != NULL ? target : path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT,
                                   (int) (file_status.st_mode & 0777), error);
}

static void
end_line (GString *text, const char *newline)
{
  if (text->len > 0 && strchr ("\r\n", text->str[text->len - 1]) == NULL)
    g_string_append (text, newline);
}

/* The last line that sets @key. If there is none, the line of @section after which to add it. NULL
 * if the section is missing too. */
static const GkIniLine *
find_place (GPtrArray *lines, const char *section, const char *key)
{
  const GkIniLine *setting = NULL, *last = NULL;
  gboolean within = FALSE;

  for (guint i = 0; i < lines->len; i++)
    {
      const GkIniLine *line = lines->pdata[i];

      if (line->is_header)
        within = g_str_equal (line->section, section);
      if (within && (line->is_header || line->key != NULL))
        last = line;
      if (g_str_equal (line->section, section) && g_strcmp0 (line->key, key) == 0)
        setting = line;
    }
  return setting != NULL ? setting : last;
}

gboolean
gk_ini_set (const char *path,
            const char *section,
            const char *key,
            const char *value,
            GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);
  g_return_val_if_fail (section != NULL && key != NULL && value != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (GPtrArray) lines = gk_ini_read (path, error);
  g_autoptr (GString) text = g_string_new (NULL);
  const GkIniLine *place = lines != NULL ? find_place (lines, section, key) : NULL;
  const char *newline = "\n";

  if (lines == NULL)
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    {
      const GkIniLine *line = lines->pdata[i];

      if (strchr (line->text, '\r') != NULL)
        newline = strchr (line->text, '\r');
      if (line == place && g_strcmp0 (line->key, key) == 0 && g_str_equal (line->section, section))
        {
          g_string_append_printf (text, "%.*s%s%s", (int) line->value_start, line->text, value,
                                  line->text + line->value_end);
          continue;
        }
      g_string_append (text, line->text);
      if (line == place)
        {
          end_line (text, newline);
          g_string_append_printf (text, "%s = %s%s", key, value, newline);
        }
    }
  if (place == NULL)
    {
      end_line (text, newline);
      g_string_append_printf (text, "%s[%s]%s%s = %s%s", text->len > 0 ? newline : "", section,
                              newline, key, value, newline);
    }
  return gk_ini_write (path, text->str, error);
}
