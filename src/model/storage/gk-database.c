#include "model/storage/gk-database-private.h"

#include "core/gk-error.h"
#include "model/storage/gk-characters.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Long enough for another Gemkeep to finish a write. Queries wait behind it. */
#define BUSY_TIMEOUT_MS 500

struct GkDatabase
{
  char *path;
  sqlite3 *db;
  gboolean is_draft;
  int data_version; /* SQLite's, or 0 before it has been read */
};

static gboolean
refuse (GError **error, int code, const char *path, const char *reason)
{
  g_autofree char *shown = g_filename_display_name (path);

  /* Translators: a sentence that says what is wrong, and the file that it is about. */
  g_set_error (error, GK_ERROR, code, _ ("%s File: %s"), reason, shown);
  return FALSE;
}

gboolean
gk_database_refuse (GkDatabase *self, GError **error, int code, const char *reason)
{
  return refuse (error, code, self->path, reason);
}

gboolean
gk_database_refuse_as_damaged (GkDatabase *self, GError **error)
{
  return refuse (error, GK_ERROR_DAMAGED, self->path, _ ("The file is damaged."));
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

  return ok || refuse (error, GK_ERROR_STORE, path, reason);
}

/* Turns SQLite's @result into a sentence for the user. */
static gboolean
check (GkDatabase *self, int result, GError **error)
{
  switch (result)
    {
    case SQLITE_OK:
    case SQLITE_DONE:
      return TRUE;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return gk_database_refuse_as_damaged (self, error);
    case SQLITE_FULL:
      return refuse (error, GK_ERROR_STORE, self->path, _ ("The disk is full."));
    case SQLITE_READONLY:
      return refuse (error, GK_ERROR_STORE, self->path, _ ("The file or its folder is read-only."));
    case SQLITE_BUSY:
      return refuse (error, GK_ERROR_STORE, self->path, _ ("Another program has the file locked."));
    default:
      errno = sqlite3_system_errno (self->db);
      if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && errno != 0)
        return gk_check_file_errno (FALSE, self->path, error);
      return refuse (error, GK_ERROR_STORE, self->path, sqlite3_errmsg (self->db));
    }
}

gboolean
gk_database_run_script (GkDatabase *self, const char *sql, GError **error)
{
  return check (self, sqlite3_exec (self->db, sql, NULL, NULL, NULL), error);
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

gboolean
gk_database_begin (GkDatabase *self, GError **error)
{
  /* The default rollback journal stays: WAL can't even be read on a full or read-only disk. */
  return (self->is_draft || gk_database_run_script (self, "PRAGMA synchronous = EXTRA", error)) &&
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
  GError *fault = NULL;
  gpointer answer = kind->read (self, query, &fault);

  if (fault == NULL)
    return answer;
  g_clear_pointer (&answer, kind->free);
  g_propagate_error (error, fault);
  return NULL;
}

static GkDatabase *
open_file (const char *path, gboolean is_draft, GError **error)
{
  g_autoptr (GkDatabase) self = g_new (GkDatabase, 1);
  int flags = SQLITE_OPEN_READWRITE | (is_draft ? SQLITE_OPEN_CREATE : 0);

  *self = (GkDatabase) { .path = g_strdup (path), .is_draft = is_draft };
  if (!check (self, sqlite3_open_v2 (path, &self->db, flags, NULL), error))
    return NULL;
  sqlite3_busy_timeout (self->db, BUSY_TIMEOUT_MS);
  return g_steal_pointer (&self);
}

/* A link that leads nowhere is not a missing file: its disk may be mounted later. */
GkDatabase *
gk_database_connect (const char *path, GError **error)
{
  GStatBuf status;

  if (g_lstat (path, &status) == 0 || errno != ENOENT)
    return open_file (path, FALSE, error);
  refuse (error, GK_ERROR_DAMAGED, path, _ ("The file is missing."));
  return NULL;
}

GkDatabase *
gk_database_start_draft (const char *target, GError **error)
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
  g_autoptr (GkDatabase) copy = gk_database_start_draft (target, error);
  sqlite3_backup *backup;
  int result;

  if (copy == NULL)
    return NULL;
  /* Pages that SQLite remembers would hide damage to those on the disk. */
  sqlite3_db_release_memory (self->db);
  backup = sqlite3_backup_init (copy->db, "main", self->db, "main");
  result = backup != NULL ? sqlite3_backup_step (backup, -1) : sqlite3_errcode (copy->db);
  sqlite3_backup_finish (backup);
  return check (result == SQLITE_BUSY ? self : copy, result, error) ? g_steal_pointer (&copy)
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
gk_database_take_foreign_writes (GkDatabase *self)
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
