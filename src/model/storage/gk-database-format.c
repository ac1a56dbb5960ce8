/* The database schema, its migrations, and the checks that a file is valid. */
#include "core/gk-error.h"
#include "model/storage/gk-database-private.h"

#include <glib/gi18n.h>

#define APPLICATION_ID 0x47656d6b /* "Gemk" */

/* Step N takes a store from version N to N + 1. A released step never changes. */
static const char *const migrations[] = {
  "CREATE TABLE users ("
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
  "  name TEXT NOT NULL,"
  "  name_key TEXT NOT NULL UNIQUE,"
  "  character TEXT,"
  "  is_current INTEGER NOT NULL DEFAULT 0) STRICT;"
  "INSERT INTO users (id, name, name_key) VALUES (0, '', 'guest');"

  "CREATE TABLE scores ("
  "  id INTEGER PRIMARY KEY,"
  "  run TEXT NOT NULL UNIQUE,"
  "  user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,"
  "  board TEXT NOT NULL,"
  "  points INTEGER NOT NULL,"
  "  level INTEGER NOT NULL,"
  "  character TEXT NOT NULL,"
  "  ended_at INTEGER NOT NULL,"
  "  seed TEXT NOT NULL,"
  "  played_ms INTEGER NOT NULL,"
  "  outcome TEXT NOT NULL,"
  "  cause TEXT,"
  "  kit TEXT,"
  "  continues INTEGER NOT NULL,"
  "  speed INTEGER NOT NULL DEFAULT 100,"
  "  ranked INTEGER NOT NULL DEFAULT 1,"
  "  friend TEXT,"
  "  friend_character TEXT) STRICT;"
  "CREATE INDEX top_scores ON scores (board, points DESC, ended_at) WHERE user <> 0 AND ranked;"
  "CREATE INDEX own_scores ON scores (user, board, points DESC, ended_at);"

  "CREATE TABLE medals ("
  "  user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,"
  "  game TEXT NOT NULL,"
  "  level INTEGER NOT NULL,"
  "  medals INTEGER NOT NULL,"
  "  PRIMARY KEY (user, game, level)) STRICT, WITHOUT ROWID;"

  "CREATE TABLE furthest ("
  "  user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,"
  "  game TEXT NOT NULL,"
  "  level INTEGER NOT NULL,"
  "  PRIMARY KEY (user, game)) STRICT, WITHOUT ROWID;"
  "CREATE TABLE saves ("
  "  id INTEGER PRIMARY KEY,"
  "  run TEXT NOT NULL UNIQUE,"
  "  user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,"
  "  game TEXT NOT NULL,"
  "  level INTEGER NOT NULL,"
  "  played_ms INTEGER NOT NULL,"
  "  speed INTEGER NOT NULL,"
  "  snapshot TEXT NOT NULL,"
  "  friend TEXT,"
  "  friend_character TEXT) STRICT;"
  "CREATE INDEX own_saves ON saves (user, game);",

  "ALTER TABLE users ADD COLUMN deleted_at INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE scores ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;"
  "CREATE TABLE writers ("
  "  id INTEGER PRIMARY KEY,"
  "  writer TEXT NOT NULL UNIQUE,"
  "  serial INTEGER NOT NULL) STRICT;"
  "CREATE TABLE notices (text TEXT NOT NULL) STRICT;",

  ("ALTER TABLE scores ADD COLUMN tier INTEGER NOT NULL DEFAULT 0;"
   "CREATE INDEX wins ON scores (run, user, board, tier) WHERE outcome = 'won' AND ranked;"),

  ("CREATE TABLE trophies ("
   "  user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,"
   "  game TEXT NOT NULL,"
   "  trophy TEXT NOT NULL,"
   "  mark INTEGER NOT NULL,"
   "  run TEXT NOT NULL,"
   "  gained_at INTEGER NOT NULL,"
   "  PRIMARY KEY (user, game, trophy, mark)) STRICT, WITHOUT ROWID;"),

  ("ALTER TABLE saves ADD COLUMN day INTEGER NOT NULL DEFAULT 0;"
   "CREATE TABLE legs ("
   "  id INTEGER PRIMARY KEY,"
   "  run TEXT NOT NULL UNIQUE,"
   "  day INTEGER NOT NULL,"
   "  game TEXT NOT NULL,"
   "  user INTEGER REFERENCES users ON DELETE CASCADE,"
   "  visitor TEXT,"
   "  visitor_key TEXT,"
   "  character TEXT NOT NULL,"
   "  outcome TEXT NOT NULL,"
   "  score INTEGER NOT NULL,"
   "  points INTEGER NOT NULL,"
   "  level INTEGER NOT NULL,"
   "  speed INTEGER NOT NULL,"
   "  rules_version INTEGER NOT NULL,"
   "  UNIQUE (user, day, game),"
   "  UNIQUE (day, visitor_key, game)) STRICT;"
   "CREATE INDEX own_days ON legs (user, day, outcome, points);"),

  ("CREATE INDEX day_tables ON legs (day, user, visitor_key, outcome, speed, points);"
   "CREATE TABLE unsent_results ("
   "  run TEXT PRIMARY KEY REFERENCES scores (run) ON DELETE CASCADE,"
   "  snapshot TEXT NOT NULL) STRICT;"),
};

#define LATEST_VERSION ((int) G_N_ELEMENTS (migrations))

static void
read_is_ok (sqlite3_stmt *row, gpointer is_ok)
{
  *(gboolean *) is_ok = g_strcmp0 ((const char *) sqlite3_column_text (row, 0), "ok") == 0;
}

/* Runs @sql. Any result other than "ok" means that the file is damaged. */
static gboolean
verify (GkDatabase *self, const char *sql, GError **error)
{
  gboolean is_ok = FALSE;

  return gk_database_query (self, read_is_ok, &is_ok, error, sql, "") &&
         (is_ok || gk_database_set_damaged_error (self, error));
}

static gboolean
read_version (GkDatabase *self, int *version, GError **error)
{
  int application_id = 0;

  if (!gk_database_query (self, gk_database_read_int, version, error, "PRAGMA user_version", "") ||
      !gk_database_query (self, gk_database_read_int, &application_id, error,
                          "PRAGMA application_id", ""))
    return FALSE;
  if (*version <= 0 || application_id != APPLICATION_ID)
    return gk_database_set_damaged_error (self, error);
  if (*version > LATEST_VERSION)
    return gk_database_set_error (self, error, GK_ERROR_TOO_NEW,
                                  _ ("The file is from a newer Gemkeep, and is left untouched."));
  return TRUE;
}

static gboolean
run_migrations (GkDatabase *self, int version, GError **error)
{
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, LATEST_VERSION);

  for (; version < LATEST_VERSION; version++)
    if (!gk_database_run_script (self, migrations[version], error))
      return FALSE;
  return gk_database_run_script (self, stamp, error);
}

static gboolean
migrate (GkDatabase *self, GError **error)
{
  int version = 0;

  /* Another process may have migrated it before this one got the lock. */
  return gk_database_end (self,
                          gk_database_begin (self, error) && read_version (self, &version, error) &&
                            run_migrations (self, version, error),
                          error);
}

/* The users table is checked here, not only in the later integrity check, because nothing can be
 * shown without it. */
gboolean
gk_database_prepare (GkDatabase *self, GError **error)
{
  int version = 0;

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return read_version (self, &version, error) &&
         verify (self, "SELECT 'ok' FROM sqlite_schema WHERE name = 'users'", error) &&
         verify (self, "PRAGMA quick_check(users)", error) &&
         verify (self, "SELECT 'ok' FROM users WHERE id = 0", error) &&
         (version == LATEST_VERSION || migrate (self, error));
}

gboolean
gk_database_check_integrity (GkDatabase *self, GError **error)
{
  return gk_database_prepare (self, error) && verify (self, "PRAGMA integrity_check(1)", error);
}

GkDatabase *
gk_database_create (const char *target, GError **error)
{
  g_return_val_if_fail (target != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GkDatabase) self = gk_database_open_temporary (target, error);

  return self != NULL && run_migrations (self, 0, error) ? g_steal_pointer (&self) : NULL;
}
