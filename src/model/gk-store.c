#include "model/gk-store-private.h"

#include "core/gk-error.h"

#include <errno.h>
#include <glib/gi18n.h>

#define APPLICATION_ID 0x47656d6b /* "Gemk" */
#define BUSY_TIMEOUT_MS 5000

G_DEFINE_FINAL_TYPE (GkStore, gk_store, G_TYPE_OBJECT)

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
  "  ranked INTEGER NOT NULL DEFAULT 1) STRICT;"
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
  "  user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,"
  "  game TEXT NOT NULL,"
  "  run TEXT NOT NULL,"
  "  level INTEGER NOT NULL,"
  "  played_ms INTEGER NOT NULL,"
  "  speed INTEGER NOT NULL,"
  "  snapshot TEXT NOT NULL,"
  "  PRIMARY KEY (user, game)) STRICT;",
};

static gboolean
check (GkStore *self, int result, GError **error)
{
  if (result == SQLITE_OK || result == SQLITE_DONE)
    return TRUE;

  g_set_error_literal (error, GK_ERROR, GK_ERROR_STORE, sqlite3_errmsg (self->db));
  return FALSE;
}

static gboolean
run_script (GkStore *self, const char *sql, GError **error)
{
  return check (self, sqlite3_exec (self->db, sql, NULL, NULL, NULL), error);
}

gboolean
gk_store_query (GkStore *self,
                GkRowFunc read_row,
                gpointer data,
                GError **error,
                const char *sql,
                const char *types,
                ...)
{
  sqlite3_stmt *statement = NULL;
  va_list values;
  gboolean ok;
  int result;

  g_rec_mutex_lock (&self->lock);
  result = sqlite3_prepare_v2 (self->db, sql, -1, &statement, NULL);

  va_start (values, types);
  for (int i = 0; types[i] != '\0' && result == SQLITE_OK; i++)
    if (types[i] == 's')
      result =
        sqlite3_bind_text (statement, i + 1, va_arg (values, const char *), -1, SQLITE_STATIC);
    else if (types[i] == 'l')
      result = sqlite3_bind_int64 (statement, i + 1, va_arg (values, gint64));
    else
      result = sqlite3_bind_int (statement, i + 1, va_arg (values, int));
  va_end (values);

  if (result == SQLITE_OK)
    while ((result = sqlite3_step (statement)) == SQLITE_ROW)
      if (read_row != NULL)
        read_row (statement, data);

  ok = check (self, result, error);
  sqlite3_finalize (statement);
  g_rec_mutex_unlock (&self->lock);
  return ok;
}

void
gk_store_read_int (sqlite3_stmt *row, gpointer data)
{
  *(int *) data = sqlite3_column_int (row, 0);
}

char *
gk_store_dup_column (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

gboolean
gk_store_begin (GkStore *self, GError **error)
{
  g_rec_mutex_lock (&self->lock);
  return run_script (self, "BEGIN IMMEDIATE", error);
}

gboolean
gk_store_end (GkStore *self, gboolean ok, GError **error)
{
  ok = ok && run_script (self, "COMMIT", error);
  if (!sqlite3_get_autocommit (self->db))
    run_script (self, "ROLLBACK", NULL);
  g_rec_mutex_unlock (&self->lock);
  return ok;
}

static gboolean
read_version (GkStore *self, int *version, GError **error)
{
  int owner = 0;

  if (!gk_store_query (self, gk_store_read_int, version, error, "PRAGMA user_version", "") ||
      !gk_store_query (self, gk_store_read_int, &owner, error, "PRAGMA application_id", ""))
    return FALSE;

  if (*version < 0 || owner != (*version > 0 ? APPLICATION_ID : 0))
    g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED,
                         _ ("the file belongs to another program"));
  else if (*version > (int) G_N_ELEMENTS (migrations))
    g_set_error_literal (error, GK_ERROR, GK_ERROR_TOO_NEW, _ ("the file is from a newer Gemkeep"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
migrate (GkStore *self, GError **error)
{
  int latest = G_N_ELEMENTS (migrations);
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, latest);
  int version = 0;
  gboolean ok;

  if (!read_version (self, &version, error))
    return FALSE;
  if (version == latest)
    return TRUE;

  /* Another process may have migrated it before this one got the lock. */
  ok = gk_store_begin (self, error) && read_version (self, &version, error);
  for (; ok && version < latest; version++)
    ok = run_script (self, migrations[version], error);
  return gk_store_end (self, ok && run_script (self, stamp, error), error);
}

static GkStore *
open_database (const char *path, GError **error)
{
  g_autoptr (GkStore) self = g_object_new (GK_TYPE_STORE, NULL);

  if (!check (self, sqlite3_open (path, &self->db), error))
    return NULL;

  /* The default rollback journal stays: WAL can't even be read on a full or read-only disk. */
  sqlite3_busy_timeout (self->db, BUSY_TIMEOUT_MS);
  if (!run_script (self, "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA", error) ||
      !migrate (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

GkStore *
gk_store_open (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shown = g_filename_display_name (path);
  GkStore *self = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    g_set_error_literal (error, GK_ERROR, GK_ERROR_STORE, g_strerror (errno));
  else
    self = open_database (path, error);

  /* Translators: the reason follows. */
  g_prefix_error (error, _ ("Can’t open %s: "), shown);
  return self;
}

GkStore *
gk_store_new_in_memory (void)
{
  return open_database (":memory:", NULL);
}

char *
gk_store_get_default_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "gemkeep", "gemkeep.db", NULL);
}

static void
gk_store_finalize (GObject *object)
{
  GkStore *self = GK_STORE (object);

  sqlite3_close (self->db);
  g_rec_mutex_clear (&self->lock);

  G_OBJECT_CLASS (gk_store_parent_class)->finalize (object);
}

static void
gk_store_class_init (GkStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_store_finalize;
}

static void
gk_store_init (GkStore *self)
{
  g_rec_mutex_init (&self->lock);
}
