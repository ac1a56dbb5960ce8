#include "model/gk-csv.h"

#include "model/gk-store-scores.h"

static void
append_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  /* Spreadsheets run a cell that starts like a formula, even in quotes. */
  if (text[0] != '\0' && strchr ("=+-@", text[0]) != NULL)
    g_string_prepend_c (field, '\'');

  /* Where the comma is the decimal mark, they split at semicolons. */
  if (strpbrk (text, ",;\"") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (field, '"'), '"');
    }
  g_string_append (csv, field->str);
}

char *
gk_csv_from_scores (GListModel *scores)
{
  GString *csv = g_string_new ("rank,name,score,level,date\n");

  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (scores, i);
      g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->ended_at);
      g_autofree char *date = time != NULL ? g_date_time_format (time, "%F") : g_strdup ("");

      g_string_append_printf (csv, "%d,", score->rank);
      append_text (csv, score->name);
      g_string_append_printf (csv, ",%d,%d,%s\n", score->points, score->level, date);
    }
  return g_string_free (csv, FALSE);
}
