#include "model/storage/gk-database-private.h"

#include "core/gk-error.h"
#include "model/storage/gk-characters.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Long enough for another Gemkeep to finish a write. Short, because it delays queued queries. */
#define BUSY_TIMEOUT_MS 500

struct GkDatabase
{
  char *path;
  sqlite3 *db;
  gboolean is_temporary;
  int data_version; /* SQLite's, or 0 before it has been read */
};

static gboolean
set_file_error (GError **error, int code, const char *path, const char *reason)
{
  g_autofree char *shown = g_filename_display_name (path);

  /* Translators: a sentence that says what is wrong, and the file that it is about. */
  g_set_error (error, GK_ERROR, code, _ ("%s File: %s"), reason, shown);
  return FALSE;
}

gboolean
gk_database_set_error (GkDatabase *self, GError **error, int code, const char *reason)
{
  return set_file_error (error, code, self->path, reason);
}

gboolean
gk_database_set_damaged_error (GkDatabase *self, GError **error)
{
  return set_file_error (error, GK_ERROR_DAMAGED, self->path, _ ("The file is damaged."));
}

gboolean
gk_error_is_damage (const GError *error)
{
  return g_error_matches (error, GK_ERROR, GK_ERROR_DAMAGED);
}

gboolean
gk_check_file_errno (gboolean ok, const char *path, GError **error)
{
  g_autofree char *reason = ok ? NULL : g_strconcat (g_strerror (errno), ".", NULL);

  return ok || set_file_error (error, GK_ERROR_STORE, path, reason);
}

/* Turns SQLite's @result into a sentence for the user. */
static gboolean
check_result (GkDatabase *self, int result, GError **error)
{
  switch (result)
    {
    case SQLITE_OK:
    case SQLITE_DONE:
      return TRUE;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return gk_database_set_damaged_error (self, error);
    case SQLITE_FULL:
      return set_file_error (error, GK_ERROR_STORE, self->path, _ ("The disk is full."));
    case SQLITE_READONLY:
      return set_file_error (error, GK_ERROR_STORE, self->path,
                             _ ("The file or its folder is read-only."));
    case SQLITE_BUSY:
      return set_file_error (error, GK_ERROR_STORE, self->path,
                             _ ("Another program has the file locked."));
    default:
      errno = sqlite3_system_errno (self->db);
      if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && errno != 0)
        return gk_check_file_errno (FALSE, self->path, error);
      return set_file_error (error, GK_ERROR_STORE, self->path, sqlite3_errmsg (self->db));
    }
}

gboolean
gk_database_run_script (GkDatabase *self, const char *sql, GError **error)
{
  return check_result (self, sqlite3_exec (self->db, sql, NULL, NULL, NULL), error);
}

/* Empty bytes may have no data, which SQLite would take for NULL. */
static int
bind_bytes (sqlite3_stmt *statement, int index, GBytes *bytes)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (bytes, &size);

  return sqlite3_bind_blob64 (statement, index, size > 0 ? data : "", size, SQLITE_STATIC);
}

gboolean
gk_database_query (GkDatabase *self,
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

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (sql != NULL && types != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  result = sqlite3_prepare_v2 (self->db, sql, -1, &statement, NULL);

  va_start (values, types);
  for (int i = 0; types[i] != '\0' && result == SQLITE_OK; i++)
    if (types[i] == 's')
      result =
        sqlite3_bind_text (statement, i + 1, va_arg (values, const char *), -1, SQLITE_STATIC);
    else if (types[i] == 'b')
      result = bind_bytes (statement, i + 1, va_arg (values, GBytes *));
    else if (types[i] == 'l')
      result = sqlite3_bind_int64 (statement, i + 1, va_arg (values, gint64));
    else
      result = sqlite3_bind_int (statement, i + 1, va_arg (values, int));
  va_end (values);

  if (result == SQLITE_OK)
    while ((result = sqlite3_step (statement)) == SQLITE_ROW)
      if (read_row != NULL)
        read_row (statement, data);

  ok = check_result (self, result, error);
  sqlite3_finalize (statement);
  return ok;
}

void
gk_database_read_int (sqlite3_stmt *row, gpointer data)
{
  *(int *) data = sqlite3_column_int (row, 0);
}

void
gk_database_read_player (sqlite3_stmt *row, int column, GkRemotePlayer *player)
{
  if (sqlite3_column_type (row, column) != SQLITE_NULL)
    *player =
      (GkRemotePlayer) { gk_database_dup_column (row, column),
                         gk_character_find ((const char *) sqlite3_column_text (row, column + 1)) };
}

char *
gk_database_dup_column (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

char *
gk_database_format_set (GHashTable *ids)
{
  g_autofree char **keys = (char **) g_hash_table_get_keys_as_array (ids, NULL);
  g_autofree char *joined = g_strjoinv ("\",\"", keys);

  return keys[0] != NULL ? g_strdup_printf ("[\"%s\"]", joined) : g_strdup ("[]");
}

gboolean
gk_database_begin (GkDatabase *self, GError **error)
{
  /* Keep the default rollback journal: in WAL mode the file can't even be read on a full or
   * read-only disk. */
  return (self->is_temporary ||
          gk_database_run_script (self, "PRAGMA synchronous = EXTRA", error)) &&
         gk_database_run_script (self, "PRAGMA foreign_keys = ON; BEGIN IMMEDIATE", error);
}

gboolean
gk_database_end (GkDatabase *self, gboolean ok, GError **error)
{
  ok = ok && gk_database_run_script (self, "COMMIT", error);
  if (!sqlite3_get_autocommit (self->db))
    gk_database_run_script (self, "ROLLBACK", NULL);
  return ok;
}

gpointer
gk_database_read (GkDatabase *self, const GkQueryKind *kind, const GkQuery *query, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (kind != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  GError *local_error = NULL;
  gpointer answer = kind->read (self, query, &local_error);

  if (local_error == NULL)
    return answer;
  g_clear_pointer (&answer, kind->free);
  g_propagate_error (error, local_error);
  return NULL;
}

static GkDatabase *
open_file (const char *path, gboolean is_temporary, GError **error)
{
  g_autoptr (GkDatabase) self = g_new (GkDatabase, 1);
  int flags = SQLITE_OPEN_READWRITE | (is_temporary ? SQLITE_OPEN_CREATE : 0);

  *self = (GkDatabase) { .path = g_strdup (path), .is_temporary = is_temporary };
  if (!check_result (self, sqlite3_open_v2 (path, &self->db, flags, NULL), error))
    return NULL;
  sqlite3_busy_timeout (self->db, BUSY_TIMEOUT_MS);
  return g_steal_pointer (&self);
}

/* A broken symbolic link does not count as a missing file, because its disk may be mounted
 * later. */
GkDatabase *
gk_database_connect (const char *path, GError **error)
{
  GStatBuf status;

  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  if (g_lstat (path, &status) == 0 || errno != ENOENT)
    return open_file (path, FALSE, error);
  set_file_error (error, GK_ERROR_DAMAGED, path, _ ("The file is missing."));
  return NULL;
}

GkDatabase *
gk_database_open_temporary (const char *target, GError **error)
{
  g_autoptr (GkDatabase) self = NULL;

  if (!g_str_equal (target, GK_IN_MEMORY))
    g_unlink (target);
  self = open_file (target, TRUE, error);
  if (self == NULL || !gk_database_run_script (
                        self, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF", error))
    return NULL;
  return g_steal_pointer (&self);
}

GkDatabase *
gk_database_copy (GkDatabase *self, const char *target, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (target != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GkDatabase) copy = gk_database_open_temporary (target, error);
  sqlite3_backup *backup;
  int result;

  if (copy == NULL)
    return NULL;
  /* Empty SQLite's page cache, which would hide damage to the pages on the disk. */
  sqlite3_db_release_memory (self->db);
  backup = sqlite3_backup_init (copy->db, "main", self->db, "main");
  result = backup != NULL ? sqlite3_backup_step (backup, -1) : sqlite3_errcode (copy->db);
  sqlite3_backup_finish (backup);
  return check_result (result == SQLITE_BUSY ? self : copy, result, error) ? g_steal_pointer (&copy)
                                                                           : NULL;
}

gboolean
gk_database_has_moved (GkDatabase *self)
{
  int has_moved = FALSE;

  sqlite3_file_control (self->db, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved;
}

gboolean
gk_database_poll_external_writes (GkDatabase *self)
{
  int before = self->data_version;

  gk_database_query (self, gk_database_read_int, &self->data_version, NULL, "PRAGMA data_version",
                     "");
  return self->data_version != before;
}

void
gk_database_free (GkDatabase *self)
{
  sqlite3_close (self->db);
  g_free (self->path);
  g_free (self);
}
