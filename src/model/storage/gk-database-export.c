#include "model/storage/gk-database-export.h"

#include "core/gk-daily.h"
#include "core/gk-error.h"
#include "model/storage/gk-database-private.h"
#include "model/storage/gk-name.h"

#include <glib/gi18n.h>

#define CREATE_REPLAY_FILES                                                                        \
  "CREATE TABLE replay_files (run TEXT NOT NULL, kind INTEGER NOT NULL, bytes BLOB NOT NULL,"      \
  "  PRIMARY KEY (run, kind)) STRICT;"

GkDatabase *
gk_database_begin_export (GkDatabase *store, const char *target, GError **error)
{
  g_autoptr (GkDatabase) self = gk_database_copy (store, target, error);

  return self != NULL && gk_database_check_integrity (self, error) &&
             gk_database_run_script (self,
                                     "PRAGMA foreign_keys = ON; DELETE FROM users WHERE deleted_at;"
                                     "DELETE FROM writers; DELETE FROM notices; DELETE FROM "
                                     "unsent_results;" CREATE_REPLAY_FILES,
                                     error)
           ? g_steal_pointer (&self)
           : NULL;
}

gboolean
gk_database_add_replay_file (GkDatabase *self,
                             const char *run,
                             int kind,
                             GBytes *bytes,
                             GError **error)
{
  return gk_database_run (self, error,
                          "INSERT INTO replay_files SELECT ?1, ?2, ?3 WHERE " GK_SQL_HAS_RUN ("?1"),
                          "sib", run, kind, bytes);
}

/* Otherwise what has been deleted would still be in the free pages. */
gboolean
gk_database_end_export (GkDatabase *self, GError **error)
{
  return gk_database_run_script (self, "VACUUM", error);
}

gboolean
gk_import_refuse_as_foreign (GError **error)
{
  g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED, _ ("That file is not a Gemkeep export."));
  return FALSE;
}

static gboolean
refuse_as_damaged (GError **error, const char *cause)
{
  /* Translators: %s is such as "a name in it is not a valid username". */
  g_set_error (error, GK_ERROR, GK_ERROR_DAMAGED, _ ("The export is damaged: %s."), cause);
  return FALSE;
}

/* Whether @sql runs, and gives no row whose first column is other than 0. */
static gboolean
finds_nothing (GkDatabase *self, const char *sql)
{
  int found = 0;

  return gk_database_query (self, gk_database_read_int, &found, NULL, sql, "") && found == 0;
}

static void
append_column (sqlite3_stmt *row, gpointer text)
{
  g_string_append_printf (text, "%s\n", sqlite3_column_text (row, 0));
}

static GString *
describe_tables (GkDatabase *self)
{
  GString *text = g_string_new (NULL);

  gk_database_query (self, append_column, text, NULL,
                     "SELECT json_array(t.name, strict, c.name, c.type, \"notnull\", pk, hidden) "
                     "FROM pragma_table_list t, pragma_table_xinfo(t.name) c "
                     "WHERE t.name NOT GLOB 'sqlite_*' ORDER BY t.name, cid",
                     "");
  return text;
}

static gboolean
has_own_tables (GkDatabase *self)
{
  g_autoptr (GkDatabase) fresh = gk_database_create (GK_IN_MEMORY, NULL);
  g_autoptr (GString) expected = NULL;
  g_autoptr (GString) found = describe_tables (self);

  gk_database_run_script (fresh, CREATE_REPLAY_FILES, NULL);
  expected = describe_tables (fresh);
  return g_string_equal (found, expected);
}

static void
check_name (sqlite3_stmt *row, gpointer all_valid)
{
  const char *name = (const char *) sqlite3_column_text (row, 0);
  g_autofree char *clean = gk_name_clean (name, NULL);

  *(gboolean *) all_valid &= g_strcmp0 (clean, name) == 0;
}

static gboolean
has_valid_names (GkDatabase *self)
{
  gboolean all_valid = TRUE;

  return gk_database_query (self, check_name, &all_valid, NULL,
                            "SELECT name FROM users WHERE id <> 0 "
                            "UNION SELECT friend FROM scores WHERE friend <> '' "
                            "UNION SELECT friend FROM saves WHERE friend <> '' "
                            "UNION SELECT visitor FROM legs WHERE visitor <> ''",
                            "") &&
         all_valid;
}

#define DAY_RANGE G_STRINGIFY (GK_FIRST_DAY) " AND " G_STRINGIFY (GK_LAST_DAY)

/* Many times beyond what any game gives. The last second is that of the year 9999. */
static gboolean
has_possible_values (GkDatabase *self)
{
  static const char *const searches[] = {
    "SELECT 1 FROM users WHERE deleted_at OR NOT id BETWEEN 0 AND 2147483647",
    ("SELECT 1 FROM scores WHERE NOT (points BETWEEN 0 AND 2000000000 "
     "AND level BETWEEN 0 AND 100000 AND tier BETWEEN 0 AND 100000 "
     "AND continues BETWEEN 0 AND 100000 AND ended_at BETWEEN 0 AND 253402300799 "
     "AND played_ms BETWEEN 0 AND 253402300799 AND speed BETWEEN 0 AND 100)"),
    ("SELECT 1 FROM saves WHERE NOT (level BETWEEN 0 AND 100000 "
     "AND played_ms BETWEEN 0 AND 253402300799)"),
    ("SELECT 1 FROM legs WHERE NOT (score BETWEEN 0 AND 2000000000 "
     "AND points BETWEEN 0 AND 100000000 AND level BETWEEN 0 AND 100000 "
     "AND day BETWEEN " DAY_RANGE " "
     "AND (user IS NULL) = (visitor NOT NULL AND visitor_key NOT NULL))"),
    "SELECT 1 FROM furthest WHERE NOT level BETWEEN 0 AND 100000",
    "SELECT 1 FROM trophies WHERE NOT gained_at BETWEEN 0 AND 253402300799",
    "SELECT 1 FROM replay_files WHERE kind NOT BETWEEN 0 AND 2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    if (!finds_nothing (self, searches[i]))
      return FALSE;
  return TRUE;
}

/* Triggers and views would run the sender's own SQL, so they are looked for before anything else.
 */
gboolean
gk_database_check_export (const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (GkDatabase) self = gk_database_connect (path, error);
  g_autoptr (GError) check_error = NULL;

  if (self == NULL || !gk_database_run_script (self, "PRAGMA trusted_schema = OFF", error))
    return FALSE;
  if (!finds_nothing (self, "SELECT count(*) FILTER (WHERE name = 'replay_files') <> 1 OR "
                            "count(*) FILTER (WHERE type NOT IN ('table', 'index') OR NOT "
                            "rootpage) FROM sqlite_schema"))
    return gk_import_refuse_as_foreign (error);
  gk_database_check_integrity (self, &check_error);
  if (g_error_matches (check_error, GK_ERROR, GK_ERROR_TOO_NEW))
    {
      g_set_error_literal (error, GK_ERROR, GK_ERROR_TOO_NEW,
                           _ ("The export is from a newer Gemkeep. Update this one first."));
      return FALSE;
    }
  if (check_error != NULL || !has_own_tables (self) ||
      !finds_nothing (self, "SELECT 1 FROM pragma_foreign_key_check"))
    return refuse_as_damaged (error, _ ("its tables are not sound"));
  if (!has_valid_names (self))
    return refuse_as_damaged (error, _ ("a name in it is not a valid username"));
  return has_possible_values (self) ||
         refuse_as_damaged (error, _ ("a number in it is out of range"));
}
