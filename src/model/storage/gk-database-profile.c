#include "model/storage/gk-database-profile.h"

#include "model/storage/gk-database-private.h"

static void
read_totals (sqlite3_stmt *row, gpointer data)
{
  GkProfile *profile = data;

  profile->runs = sqlite3_column_int (row, 0);
  profile->wins = sqlite3_column_int (row, 1);
  profile->best_points = sqlite3_column_int (row, 2);
  profile->played_ms = sqlite3_column_int64 (row, 3);
  profile->furthest_level = sqlite3_column_int (row, 4);
}

static void
add_saved_time (sqlite3_stmt *row, gpointer data)
{
  ((GkProfile *) data)->played_ms += sqlite3_column_int64 (row, 0);
}

static void
read_nemesis (sqlite3_stmt *row, gpointer data)
{
  GkProfile *profile = data;

  g_strlcpy (profile->nemesis, (const char *) sqlite3_column_text (row, 0),
             sizeof profile->nemesis);
  profile->nemesis_runs = sqlite3_column_int (row, 1);
}

static void
read_history (sqlite3_stmt *row, gpointer data)
{
  GkProfile *profile = data;

  profile->history[profile->history_length].ended_at = sqlite3_column_int64 (row, 0);
  profile->history[profile->history_length++].points = sqlite3_column_int (row, 1);
}

static gpointer
read_profile (GkDatabase *self, const GkQuery *query, GError **error)
{
  static const struct
  {
    GkRowFunc read_row;
    const char *sql;
  } parts[] = {
    { read_totals, "SELECT count(*), total(outcome = 'won'), max(points), total(played_ms),"
                   "  (SELECT max(level) FROM furthest "
                   "   WHERE user = ?1 AND game >= ?2 AND game < ?2 || ';') " GK_SQL_OWN_SCORES },
    /* If a run restarted from a checkpoint, part of its time is already counted in its score. */
    { add_saved_time, "SELECT saves.played_ms - coalesce(scores.played_ms, 0) "
                      "FROM saves LEFT JOIN scores USING (run) "
                      "WHERE saves.user = ? AND game = ? AND NOT day" },
    { read_nemesis, "SELECT cause, count(*) " GK_SQL_OWN_SCORES "AND cause IS NOT NULL "
                    "GROUP BY cause ORDER BY count(*) DESC, max(id) DESC LIMIT 1" },
    { read_history, "SELECT ended_at, points FROM (SELECT id, ended_at, points " GK_SQL_OWN_SCORES
                    "ORDER BY ended_at DESC, id DESC LIMIT " G_STRINGIFY (
                      GK_HISTORY_LENGTH) ") ORDER BY ended_at, id" },
  };
  GkProfile *profile = g_new0 (GkProfile, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (!gk_database_query (self, parts[i].read_row, profile, error, parts[i].sql, "is",
                            query->user, query->game))
      break;
  return profile;
}

const GkQueryKind gk_query_profile = { read_profile, g_free };
