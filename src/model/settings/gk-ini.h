/* An INI file as people and their editors really write them, kept so that one line can be changed
 * and all the others left as they were. GKeyFile can do neither. */
#pragma once

#include <glib.h>

typedef struct
{
  char *text; /* as it stands in the file, with its line ending */
  GRefString *section;
  char *key;      /* NULL unless the line sets one. Names are in lower case, with underscores */
  char *value;    /* without quotes, comment or the spaces round it */
  gboolean heads; /* it starts a section */
  gboolean garbled;
  gsize value_start, value_end; /* in the text */
} GkIniLine;

/* Returns an array of GkIniLine, which is empty if there is no such file. Refuses a file that is
 * over 1 MiB or is not text. */
GPtrArray *gk_ini_read (const char *path, GError **error);

/* Reads the file afresh, sets one key, and writes it back atomically as UTF-8. */
gboolean gk_ini_set (const char *path,
                     const char *section,
                     const char *key,
                     const char *value,
                     GError **error);

/* Writes @text atomically, through any symbolic link, and makes the folder if need be. */
gboolean gk_ini_write (const char *path, const char *text, GError **error);
