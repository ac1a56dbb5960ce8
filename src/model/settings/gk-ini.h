/* Reading and editing an INI file that people edit by hand.
 *
 * Unlike GKeyFile, this tolerates other encodings and loose syntax, and can change one line while
 * leaving all the others as they were. */
#pragma once

#include <glib.h>

/* One parsed line of the file. */
typedef struct
{
  char *text; /* as in the file, with its line ending */
  GRefString *section;
  char *key;          /* NULL unless the line sets one. Names are in lower case, with underscores */
  char *value;        /* without quotes, comment or surrounding spaces */
  gboolean is_header; /* it is a [section] line */
  gboolean is_malformed;
  gsize value_start, value_end; /* byte offsets into `text` */
} GkIniLine;

/* Returns an array of GkIniLine, which is empty if there is no such file. Refuses a file that is
 * over 1 MiB or is not text. */
GPtrArray *gk_ini_read (const char *path, GError **error);

/* Reads the file again, sets one key, and writes the file back atomically as UTF-8. */
gboolean gk_ini_set (const char *path,
                     const char *section,
                     const char *key,
                     const char *value,
                     GError **error);

/* Writes @text atomically. Follows a symbolic link, and creates the folder if necessary. */
gboolean gk_ini_write (const char *path, const char *text, GError **error);
