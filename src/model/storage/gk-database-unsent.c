#include "model/storage/gk-database-unsent.h"

#include "core/gk-save.h"
#include "model/storage/gk-database-private.h"

#define FROM_OWN_RESULTS "FROM unsent_results CROSS JOIN scores USING (run) WHERE user = ?1 "

gboolean
gk_database_add_unsent_result (GkDatabase *self, const GkRecord *record, GError **error)
{
  return gk_database_run (self, error, "INSERT OR REPLACE INTO unsent_results VALUES (?, ?)", "ss",
                          record->run, record->snapshot) &&
         gk_database_run (self, error,
                          "DELETE FROM unsent_results WHERE run IN (SELECT run " FROM_OWN_RESULTS
                          "ORDER BY scores.id DESC LIMIT -1 OFFSET ?2)",
                          "ii", record->user, GK_MAX_UNSENT_RESULTS);
}

gboolean
gk_database_remove_unsent_result (GkDatabase *self, const char *run, GError **error)
{
  return gk_database_run (self, error, "DELETE FROM unsent_results WHERE run = ?", "s", run);
}

static void
read_result (sqlite3_stmt *row, gpointer records)
{
  GkRecord *record = g_atomic_rc_box_new0 (GkRecord);

  record->run = gk_database_dup_column (row, 0);
  gk_database_read_player (row, 1, &record->friend);
  record->played_ms = sqlite3_column_int64 (row, 3);
  record->ended_at = sqlite3_column_int64 (row, 4);
  record->snapshot = gk_database_dup_column (row, 5);
  g_ptr_array_add (records, record);
}

static gpointer
read_unsent_results (GkDatabase *self, const GkQuery *query, GError **error)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) gk_record_unref);

  gk_database_query (
    self, read_result, records, error,
    "SELECT run, friend, friend_character, played_ms, ended_at, snapshot " FROM_OWN_RESULTS
    "AND board = ?2 AND friend NOT NULL AND length(CAST(snapshot AS BLOB)) <= ?3 ORDER BY "
    "scores.id",
    "isi", query->user, query->board, GK_MAX_SAVE_BYTES);
  return records;
}

const GkQueryKind gk_query_unsent_results = { read_unsent_results,
                                              (GDestroyNotify) g_ptr_array_unref };
