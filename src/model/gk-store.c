#include "model/gk-store-private.h"

#include "core/gk-error.h"
#include "model/gk-characters.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x47656d6b /* "Gemk" */
#define BUSY_TIMEOUT_MS 3000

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
};

static gboolean
refuse (GError **error, GkError code, const char *path, const char *reason)
{
  g_autofree char *shown = g_filename_display_name (path);

  /* Translators: a sentence that says what is wrong, and the file that it is about. */
  g_set_error (error, GK_ERROR, code, _ ("%s File: %s"), reason, shown);
  return FALSE;
}

static const char *
get_path (GkStore *self)
{
  const char *attached = sqlite3_db_filename (self->db, "disk");

  return attached != NULL ? attached : self->path;
}

gboolean
gk_store_check_errno (gboolean ok, const char *path, GError **error)
{
  g_autofree char *reason = ok ? NULL : g_strconcat (g_strerror (errno), ".", NULL);

  return ok || refuse (error, GK_ERROR_STORE, path, reason);
}

static gboolean
refuse_as_damaged (const char *path, GError **error)
{
  return refuse (error, GK_ERROR_DAMAGED, path, _ ("The file is damaged."));
}

gboolean
gk_store_check (GkStore *self, int result, GError **error)
{
  switch (result)
    {
    case SQLITE_OK:
    case SQLITE_DONE:
      return TRUE;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return refuse_as_damaged (get_path (self), error);
    case SQLITE_FULL:
      return refuse (error, GK_ERROR_STORE, get_path (self), _ ("The disk is full."));
    case SQLITE_READONLY:
      return refuse (error, GK_ERROR_STORE, get_path (self),
                     sqlite3_extended_errcode (self->db) == SQLITE_READONLY_DBMOVED
                       ? _ ("The file has been moved or deleted.")
                       : _ ("The file or its folder is read-only."));
    case SQLITE_BUSY:
      return refuse (error, GK_ERROR_STORE, get_path (self),
                     _ ("Another program has the file locked."));
    default:
      errno = sqlite3_system_errno (self->db);
      if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && errno != 0)
        return gk_store_check_errno (FALSE, get_path (self), error);
      return refuse (error, GK_ERROR_STORE, get_path (self), sqlite3_errmsg (self->db));
    }
}

gboolean
gk_store_run_script (GkStore *self, const char *sql, GError **error)
{
  return gk_store_check (self, sqlite3_exec (self->db, sql, NULL, NULL, NULL), error);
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

  ok = gk_store_check (self, result, error);
  sqlite3_finalize (statement);
  g_rec_mutex_unlock (&self->lock);
  return ok;
}

void
gk_store_read_int (sqlite3_stmt *row, gpointer data)
{
  *(int *) data = sqlite3_column_int (row, 0);
}

void
gk_store_read_player (sqlite3_stmt *row, int column, GkPlayer *player)
{
  if (sqlite3_column_type (row, column) != SQLITE_NULL)
    *player =
      (GkPlayer) { gk_store_dup_column (row, column),
                   gk_character_find ((const char *) sqlite3_column_text (row, column + 1)) };
}

char *
gk_store_dup_column (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

static void
read_verdict (sqlite3_stmt *row, gpointer sound)
{
  *(gboolean *) sound = g_strcmp0 ((const char *) sqlite3_column_text (row, 0), "ok") == 0;
}

gboolean
gk_store_verify (GkStore *self, const char *sql, GError **error)
{
  gboolean sound = FALSE;

  return gk_store_query (self, read_verdict, &sound, error, sql, "") &&
         (sound || refuse_as_damaged (self->path, error));
}

gboolean
gk_store_begin (GkStore *self, GError **error)
{
  g_rec_mutex_lock (&self->lock);
  return gk_store_run_script (self, "BEGIN IMMEDIATE", error);
}

gboolean
gk_store_end (GkStore *self, gboolean ok, GError **error)
{
  ok = ok && gk_store_run_script (self, "COMMIT", error);
  if (!sqlite3_get_autocommit (self->db))
    gk_store_run_script (self, "ROLLBACK", NULL);
  g_rec_mutex_unlock (&self->lock);
  return ok;
}

static gboolean
read_version (GkStore *self, int *version, GError **error)
{
  int owner = 0;

  /* The version is stamped with the owner, so it is the one to read first. */
  if (!gk_store_query (self, gk_store_read_int, version, error, "PRAGMA user_version", "") ||
      !gk_store_query (self, gk_store_read_int, &owner, error, "PRAGMA application_id", ""))
    return FALSE;
  if (*version < 0 || (*version > 0 && owner != APPLICATION_ID))
    return refuse_as_damaged (self->path, error);
  if (*version > (int) G_N_ELEMENTS (migrations))
    return refuse (error, GK_ERROR_TOO_NEW, self->path,
                   _ ("The file is from a newer Gemkeep, and is left untouched."));
  return TRUE;
}

static gboolean
migrate (GkStore *self, GError **error)
{
  int latest = G_N_ELEMENTS (migrations);
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, latest);
  int version = 0;
  gboolean ok;

  /* The default rollback journal stays: WAL can't even be read on a full or read-only disk. */
  if (!read_version (self, &version, error) ||
      !gk_store_run_script (self, "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA", error))
    return FALSE;
  if (version == latest)
    return TRUE;

  /* Another process may have migrated it before this one got the lock. */
  ok = gk_store_begin (self, error) && read_version (self, &version, error);
  if (ok && version == 0)
    ok =
      gk_store_verify (self, "SELECT 'ok' WHERE NOT EXISTS (SELECT 1 FROM sqlite_schema)", error);
  for (; ok && version < latest; version++)
    ok = gk_store_run_script (self, migrations[version], error);
  return gk_store_end (self, ok && gk_store_run_script (self, stamp, error), error);
}

GkStore *
gk_store_connect (const char *path, GError **error)
{
  g_autoptr (GkStore) self = g_object_new (GK_TYPE_STORE, NULL);

  self->path = g_strdup (path);
  if (!gk_store_check (self, sqlite3_open (path, &self->db), error))
    return NULL;
  sqlite3_busy_timeout (self->db, BUSY_TIMEOUT_MS);
  return g_steal_pointer (&self);
}

static gboolean
has_been_emptied (const char *path)
{
  g_autofree char *backup = gk_store_get_backup_path (path);
  GStatBuf status;

  return g_file_test (backup, G_FILE_TEST_EXISTS) &&
         (g_stat (path, &status) == 0 ? status.st_size <= GK_EMPTY_STORE_BYTES : errno == ENOENT);
}

GkStore *
gk_store_open (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GkStore) self = NULL;

  if (has_been_emptied (path))
    refuse_as_damaged (path, error);
  else if (gk_store_check_errno (g_mkdir_with_parents (folder, 0700) == 0, path, error))
    self = gk_store_connect (path, error);

  /* Nothing can be shown without the users, so they can't wait for the thorough check. */
  if (self == NULL || !migrate (self, error) ||
      !gk_store_verify (self, "SELECT 'ok' FROM sqlite_schema WHERE name = 'users'", error) ||
      !gk_store_verify (self, "PRAGMA quick_check(users)", error) ||
      !gk_store_verify (self, "SELECT 'ok' FROM users WHERE id = 0", error))
    return NULL;
  return g_steal_pointer (&self);
}

GkStore *
gk_store_new_in_memory (void)
{
  GkStore *self = gk_store_connect (":memory:", NULL);

  migrate (self, NULL);
  return self;
}

gboolean
gk_store_is_in_memory (GkStore *self)
{
  return sqlite3_db_filename (self->db, "main")[0] == '\0';
}

char *
gk_store_get_backup_path (const char *path)
{
  return g_strconcat (path, ".backup", NULL);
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
  g_free (self->path);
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
