#include "model/storage/gk-wins.h"

#include "model/storage/gk-database-private.h"

typedef struct
{
  char *run;
  int user;
  char *game;
  int tier;
} Win;

static void
free_win (gpointer data)
{
  Win *win = data;

  g_free (win->run);
  g_free (win->game);
  g_free (win);
}

GPtrArray *
gk_wins_new (void)
{
  return g_ptr_array_new_with_free_func (free_win);
}

static void
add_win (GPtrArray *wins, const char *run, int user, const char *board, int tier)
{
  Win *win = g_new (Win, 1);

  *win = (Win) { g_strdup (run), user, g_strndup (board, strcspn (board, ":")), tier };
  g_ptr_array_add (wins, win);
}

static void
read_win (sqlite3_stmt *row, gpointer wins)
{
  g_autofree char *run = gk_database_dup_column (row, 0);
  g_autofree char *board = gk_database_dup_column (row, 2);

  add_win (wins, run, sqlite3_column_int (row, 1), board, sqlite3_column_int (row, 3));
}

gboolean
gk_wins_read (GPtrArray *wins, GkDatabase *database, GError **error)
{
  return gk_database_query (
    database, read_win, wins, error,
    "SELECT run, user, board, tier FROM scores WHERE outcome = 'won' AND ranked", "");
}

void
gk_wins_add_record (GPtrArray *wins, const GkRecord *record)
{
  g_return_if_fail (wins != NULL);
  g_return_if_fail (record != NULL);

  if (record->status.outcome != GK_WON || !record->ranked)
    return;
  for (guint i = 0; i < wins->len; i++)
    {
      Win *win = wins->pdata[i];

      if (g_str_equal (win->run, record->run))
        {
          win->user = record->user;
          return;
        }
    }
  add_win (wins, record->run, record->user, record->board, record->tier);
}

static gboolean
is_of_game (const Win *win, const GkRules *rules)
{
  const GkRules *solo = gk_rules_get_solo (rules);

  return g_str_equal (win->game, solo->id) ||
         (solo->coop != NULL && g_str_equal (win->game, solo->coop->id));
}

int
gk_wins_get_highest_tier (const GPtrArray *wins,
                          int user,
                          const GkRules *rules,
                          const char *except_run)
{
  int highest = GK_NO_WIN;

  g_return_val_if_fail (wins != NULL, GK_NO_WIN);
  g_return_val_if_fail (rules != NULL, GK_NO_WIN);

  for (guint i = 0; i < wins->len; i++)
    {
      const Win *win = wins->pdata[i];

      if (win->user == user && is_of_game (win, rules) && g_strcmp0 (win->run, except_run) != 0)
        highest = MAX (highest, win->tier);
    }
  /* A newer Gemkeep may have more tiers. */
  return MIN (highest, gk_rules_get_last_tier (rules));
}
