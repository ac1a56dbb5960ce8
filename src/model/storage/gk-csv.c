#include "model/storage/gk-csv.h"

static void
append_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  /* Spreadsheets evaluate a cell that starts like a formula, even if it is quoted. */
  if (text[0] != '\0' && strchr ("=+-@", text[0]) != NULL)
    g_string_prepend_c (field, '\'');

  /* In locales with a decimal comma, spreadsheets split fields at semicolons. */
  if (strpbrk (text, ",;\"") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (field, '"'), '"');
    }
  g_string_append (csv, field->str);
}

static char *
format_date (const GkScore *score)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (score->ended_at);

  return time != NULL ? g_date_time_format (time, "%F") : g_strdup ("");
}

char *
gk_csv_from_history (GListModel *scores)
{
  g_return_val_if_fail (G_IS_LIST_MODEL (scores), NULL);

  GString *csv = g_string_new (
    "game,difficulty,name,character,kit,cause,score,level,won,continues,speed,seconds,date,seed,"
    "friend,tier\n");

  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (scores, i);
      g_autofree char *game = g_strndup (score->board, strcspn (score->board, ":"));
      g_autofree char *date = format_date (score), *seed = g_strconcat ("'", score->seed, NULL);
      const char *difficulty = score->board + MIN (strlen (game) + 1, strlen (score->board));
      const char *texts[] = { game,        difficulty,  score->name, score->character->id,
                              score->pick, score->cause };

      for (gsize column = 0; column < G_N_ELEMENTS (texts); column++)
        {
          append_text (csv, texts[column]);
          g_string_append_c (csv, ',');
        }
      g_string_append_printf (csv, "%d,%d,%d,%d,%d,%d,%s,", score->points, score->level, score->won,
                              score->restarts, score->speed, (int) (score->played_ms / 1000), date);
      /* Write the seed as text, or a spreadsheet would round it to 15 digits. */
      append_text (csv, seed);
      g_string_append_c (csv, ',');
      append_text (csv, score->friend.name != NULL ? score->friend.name : "");
      g_string_append_printf (csv, ",%d\n", score->tier);
    }
  return g_string_free (csv, FALSE);
}

char *
gk_csv_from_scores (GListModel *scores, gboolean with_friends)
{
  g_return_val_if_fail (G_IS_LIST_MODEL (scores), NULL);

  GString *csv = g_string_new (with_friends ? "rank,name,score,level,date,friend\n"
                                            : "rank,name,score,level,date\n");

  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (scores, i);
      g_autofree char *date = format_date (score);

      g_string_append_printf (csv, "%d,", score->rank);
      append_text (csv, score->name);
      g_string_append_printf (csv, ",%d,%d,%s%s", score->points, score->level, date,
                              with_friends ? "," : "");
      append_text (csv, score->friend.name != NULL ? score->friend.name : "");
      g_string_append_c (csv, '\n');
    }
  return g_string_free (csv, FALSE);
}

static void
append_attempt (GString *csv, const GkAttempt *attempt, const GkRules *const *games)
{
  g_string_append_printf (csv, "%d,", attempt->rank);
  append_text (csv, attempt->name);
  g_string_append_printf (csv, ",%d,%d,%d", attempt->points, attempt->user == GK_NOBODY,
                          attempt->speed);
  for (; *games != NULL; games++)
    {
      const GkLegResult *leg = gk_attempt_find_leg (attempt, *games);

      if (leg != NULL)
        g_string_append_printf (csv, ",%d", leg->points);
      else if ((*games)->daily != NULL)
        g_string_append_c (csv, ',');
    }
  g_string_append_c (csv, '\n');
}

char *
gk_csv_from_heist (const GkHeist *heist, const GkRules *const *games)
{
  g_return_val_if_fail (heist != NULL && games != NULL, NULL);

  GString *csv = g_string_new ("rank,name,score,visitor,speed");

  for (int i = 0; games[i] != NULL; i++)
    if (games[i]->daily != NULL)
      g_string_append_printf (csv, ",%s", games[i]->id);
  g_string_append_c (csv, '\n');
  for (guint i = 0; i < heist->table->len; i++)
    append_attempt (csv, &g_array_index (heist->table, GkAttempt, i), games);
  return g_string_free (csv, FALSE);
}

char *
gk_csv_from_replays (const GPtrArray *replays)
{
  g_return_val_if_fail (replays != NULL, NULL);

  GString *csv = g_string_new ("game,name,score,level,outcome\n");

  for (guint i = 0; i < replays->len; i++)
    {
      const GkReplay *replay = replays->pdata[i];
      const GkMark *result = gk_replay_get_result (replay);

      g_string_append_printf (csv, "%s,", replay->rules->id);
      append_text (csv, replay->players[0].name);
      g_string_append_printf (csv, ",%d,%d,%s\n", result->score, result->level,
                              gk_mark_names[result->kind]);
    }
  return g_string_free (csv, FALSE);
}
