/* The export is attached as "theirs". What the store has already is first deleted from it, and the
 * rest is then copied. Tables without a prefix are the store's. */
#include "model/storage/gk-database-import.h"

#include "model/storage/gk-characters.h"
#include "model/storage/gk-database-private.h"
#include "model/storage/gk-database-users.h"

/* For each of their users, one of the store's who has a run that they have too. That finds a user
 * who has been renamed since an earlier import. */
#define SHARED_RUNS(table)                                                                         \
  "SELECT t.user AS theirs, m.user AS own FROM theirs." table " t JOIN main." table                \
  " m USING (run) "                                                                                \
  "WHERE t.user <> 0 AND m.user <> 0"
#define SHARED_USERS                                                                               \
  "(" SHARED_RUNS ("scores") " UNION " SHARED_RUNS ("saves") " UNION " SHARED_RUNS ("legs") ")"

#define WITH_OWN_USER " JOIN temp.matches ON theirs = user "

static gboolean
run_and_count (GkDatabase *self, int *count, const char *sql, GError **error)
{
  int changes = 0;
  gboolean ok =
    gk_database_run_script (self, sql, error) &&
    gk_database_query (self, gk_database_read_int, &changes, error, "SELECT changes()", "");

  *count += changes;
  return ok;
}

static void
read_user (sqlite3_stmt *row, gpointer users)
{
  g_ptr_array_add (users, gk_user_new (sqlite3_column_int (row, 0),
                                       (const char *) sqlite3_column_text (row, 1),
                                       gk_character_find (NULL), 0));
}

/* Adds them under an id that is free, unless their name is taken. */
static gboolean
match_by_name (GkDatabase *self, const GkUser *user, int *n_added, GError **error)
{
  int own = GK_NOBODY;
  gboolean ok = gk_database_query (self, gk_database_read_int, &own, error,
                                   "SELECT id FROM main.users WHERE name_key = ?", "s", user->key);

  *n_added += own == GK_NOBODY;
  while (ok && own == GK_NOBODY)
    ok = gk_database_query (
      self, gk_database_read_int, &own, error,
      "INSERT OR IGNORE INTO main.users (id, name, name_key, character) "
      "SELECT ?1, ?2, ?3, character FROM theirs.users WHERE id = ?4 RETURNING id",
      "issi", g_random_int_range (1, G_MAXINT), user->name, user->key, user->id);
  return ok && gk_database_run (self, error, "INSERT INTO temp.matches VALUES (?, ?)", "ii",
                                user->id, own);
}

/* A user whose deletion can still be undone comes back, or the import would go with them. */
static gboolean
match_users (GkDatabase *self, int *n_added, GError **error)
{
  g_autoptr (GPtrArray) users = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean ok =
    run_and_count (self, n_added,
                   "UPDATE main.users SET deleted_at = 0 WHERE deleted_at AND id IN (SELECT own "
                   "FROM " SHARED_USERS ")",
                   error) &&
    gk_database_claim_names (self, error) &&
    gk_database_run_script (self,
                            "CREATE TEMP TABLE matches (theirs INTEGER PRIMARY KEY, own INTEGER);"
                            "INSERT INTO temp.matches VALUES (0, 0);"
                            "INSERT OR IGNORE INTO temp.matches SELECT * FROM " SHARED_USERS,
                            error) &&
    gk_database_query (
      self, read_user, users, error,
      "SELECT id, name FROM theirs.users WHERE id NOT IN (SELECT theirs FROM temp.matches)", "");

  for (guint i = 0; ok && i < users->len; i++)
    ok = match_by_name (self, users->pdata[i], n_added, error);
  return ok;
}

static gboolean
drop_known_runs (GkDatabase *self, GError **error)
{
  return gk_database_run_script (
    self,
    "DELETE FROM theirs.scores AS t WHERE EXISTS (SELECT 1 FROM main.scores m WHERE m.run = t.run "
    "AND m.points >= t.points) "
    "OR EXISTS (SELECT 1 FROM main.scores m WHERE m.user = (SELECT own FROM temp.matches WHERE "
    "theirs = t.user)"
    "  AND (m.board, m.points, m.ended_at, m.seed) = (t.board, t.points, t.ended_at, t.seed));"
    "DELETE FROM theirs.saves AS t WHERE " GK_SQL_HAS_RUN (
      "t.run") ";"
               "DELETE FROM theirs.legs AS t WHERE " GK_SQL_HAS_RUN ("t.run"),
    error);
}

static void
read_run (sqlite3_stmt *row, gpointer runs)
{
  g_ptr_array_add (runs, gk_database_dup_column (row, 0));
}

/* A run that went on on both computers is two runs now. */
static gboolean
rename_forked_runs (GkDatabase *self, GError **error)
{
  g_autoptr (GPtrArray) runs = g_ptr_array_new_with_free_func (g_free);
  gboolean ok =
    gk_database_query (self, read_run, runs, error,
                       "SELECT run FROM theirs.scores t WHERE " GK_SQL_HAS_RUN ("t.run"), "");

  for (guint i = 0; ok && i < runs->len; i++)
    {
      g_autofree char *id = g_uuid_string_random ();

      ok = gk_database_run (self, error, "UPDATE theirs.scores SET run = ? WHERE run = ?", "ss", id,
                            runs->pdata[i]) &&
           gk_database_run (self, error, "UPDATE theirs.replay_files SET run = ? WHERE run = ?",
                            "ss", id, runs->pdata[i]);
    }
  return ok &&
         gk_database_run_script (
           self, "DELETE FROM theirs.replay_files AS t WHERE " GK_SQL_HAS_RUN ("t.run"), error);
}

/* The saves go before the store's own, so that each of those stays the one on offer. */
static gboolean
add_runs (GkDatabase *self, GkImportCounts *added, GError **error)
{
  return run_and_count (
           self, &added->scores,
           "INSERT INTO main.scores SELECT NULL, run, own, board, points, level, character, "
           "ended_at, seed,"
           "  played_ms, outcome, cause, kit, continues, speed, ranked, friend, friend_character,"
           "  rules_version, tier FROM theirs.scores" WITH_OWN_USER "ORDER BY id",
           error) &&
         run_and_count (self, &added->legs,
                        "INSERT OR IGNORE INTO main.legs SELECT NULL, run, day, game, own, "
                        "visitor, visitor_key, character,"
                        "  outcome, score, points, level, speed, rules_version FROM theirs.legs "
                        "LEFT" WITH_OWN_USER "ORDER BY id",
                        error) &&
         run_and_count (
           self, &added->saves,
           "INSERT INTO main.saves SELECT (SELECT coalesce(min(id), 1) FROM main.saves) - "
           "row_number() OVER (ORDER BY id DESC),"
           "  run, own, game, level, played_ms, speed, snapshot, friend, friend_character, day "
           "FROM theirs.saves" WITH_OWN_USER "WHERE NOT day OR run IN (SELECT run FROM main.legs)",
           error);
}

static gboolean
add_progress (GkDatabase *self, int *count, GError **error)
{
  static const char *const steps[] = {
    ("INSERT OR IGNORE INTO main.trophies SELECT own, game, trophy, mark, run, gained_at FROM "
     "theirs.trophies" WITH_OWN_USER),
    ("INSERT INTO main.medals SELECT own, game, level, medals FROM theirs.medals" WITH_OWN_USER
     "WHERE TRUE ON CONFLICT DO UPDATE SET medals = medals | excluded.medals WHERE excluded.medals "
     "& ~medals"),
    ("INSERT INTO main.furthest SELECT own, game, level FROM theirs.furthest" WITH_OWN_USER
     "WHERE TRUE ON CONFLICT DO UPDATE SET level = excluded.level WHERE excluded.level > level"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (!run_and_count (self, count, steps[i], error))
      return FALSE;
  return TRUE;
}

typedef struct
{
  GkReplayFileFunc store_file;
  gpointer data;
  GError *error;
} FileWriter;

static void
store_row (sqlite3_stmt *row, gpointer data)
{
  FileWriter *writer = data;
  g_autofree char *run = gk_database_dup_column (row, 0);
  gconstpointer contents = sqlite3_column_blob (row, 2);
  g_autoptr (GBytes) bytes = g_bytes_new_static (contents, sqlite3_column_bytes (row, 2));

  if (writer->error == NULL)
    writer->store_file (writer->data, run, sqlite3_column_int (row, 1), bytes, &writer->error);
}

#define FROM_ADDED_FILES "FROM theirs.replay_files t WHERE " GK_SQL_HAS_RUN ("t.run")

static gboolean
add_replays (GkDatabase *self, FileWriter writer, int *count, GError **error)
{
  gboolean ok = gk_database_query (self, gk_database_read_int, count, error,
                                   "SELECT count(DISTINCT run) " FROM_ADDED_FILES, "") &&
                gk_database_query (self, store_row, &writer, error,
                                   "SELECT run, kind, bytes " FROM_ADDED_FILES, "");

  if (!ok || writer.error == NULL)
    {
      g_clear_error (&writer.error);
      return ok;
    }
  g_propagate_error (error, writer.error);
  return FALSE;
}

gboolean
gk_database_import (GkDatabase *self,
                    const char *export_path,
                    GkReplayFileFunc store_file,
                    gpointer data,
                    GkImportCounts *added,
                    GError **error)
{
  g_return_val_if_fail (self != NULL && export_path != NULL, FALSE);
  g_return_val_if_fail (store_file != NULL && added != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  *added = (GkImportCounts) { 0 };
  return gk_database_end (
    self,
    gk_database_run_script (self, "PRAGMA trusted_schema = OFF", error) &&
      gk_database_run (self, error, "ATTACH ? AS theirs", "s", export_path) &&
      gk_database_run_script (self, "PRAGMA theirs.journal_mode = MEMORY", error) &&
      gk_database_begin (self, error) && match_users (self, &added->users, error) &&
      drop_known_runs (self, error) && rename_forked_runs (self, error) &&
      add_runs (self, added, error) && add_progress (self, &added->progress, error) &&
      add_replays (self, (FileWriter) { store_file, data }, &added->replays, error),
    error);
}
