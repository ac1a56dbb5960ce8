#include "model/gk-store-rescue.h"

#include "core/gk-error.h"
#include "model/gk-store-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* A locked folder's descriptor, or -1. */
typedef int FolderLock;

static void
unlock_folder (FolderLock *lock)
{
  if (*lock >= 0)
    close (*lock);
  *lock = -1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FolderLock, unlock_folder)

/* Makes the folder of @path if need be. Whoever renames files in it holds this lock. */
static FolderLock
lock_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_mkdir_with_parents (folder, 0700) == 0 ? open (folder, O_RDONLY | O_CLOEXEC) : -1;

  /* Some network file systems have no such locks, and are better off without than unusable. */
  if (gk_store_check_errno (fd >= 0, path, error))
    flock (fd, LOCK_EX);
  return fd;
}

/* Copies are written under this name, so that a half-written one is never taken for whole. */
static char *
name_draft (const char *path)
{
  return g_strconcat (path, ".draft", NULL);
}

/* The source is locked only while it is read, and not while the copy is checked or synced. */
static gboolean
write_checked_copy (GkStore *source, const char *draft, GError **error)
{
  g_autoptr (GkStore) copy = NULL;
  sqlite3_backup *backup;
  int result;

  g_unlink (draft);
  copy = gk_store_connect (draft, error);
  if (copy == NULL ||
      !gk_store_run_script (copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", error))
    return FALSE;
  g_rec_mutex_lock (&source->lock);
  backup = sqlite3_backup_init (copy->db, "main", source->db, "main");
  result = backup != NULL ? sqlite3_backup_step (backup, -1) : sqlite3_errcode (copy->db);
  sqlite3_backup_finish (backup);
  g_rec_mutex_unlock (&source->lock);
  if (gk_store_check (copy, result, error) &&
      gk_store_verify (copy, "PRAGMA integrity_check(1)", error))
    return TRUE;
  g_unlink (draft);
  return FALSE;
}

static gboolean
put_in_place (FolderLock folder, const char *draft, const char *path, GError **error)
{
  int fd = open (draft, O_RDONLY | O_CLOEXEC);
  gboolean ok =
    gk_store_check_errno (fd >= 0 && fsync (fd) == 0 && g_rename (draft, path) == 0, path, error);

  if (fd >= 0)
    close (fd);
  fsync (folder);
  return ok;
}

static gboolean
copy_to (FolderLock folder, GkStore *source, const char *path, GError **error)
{
  g_autofree char *draft = name_draft (path);

  return write_checked_copy (source, draft, error) && put_in_place (folder, draft, path, error);
}

gboolean
gk_store_back_up (const char *path, GError **error)
{
  g_autofree char *backup = gk_store_get_backup_path (path);
  g_auto (FolderLock) folder = -1;
  g_autoptr (GkStore) store = NULL;

  /* Opening it would put an empty store where an open connection may still have the real one. */
  if (!gk_store_check_errno (g_access (path, F_OK) == 0, path, error))
    return FALSE;
  folder = lock_folder (path, error);
  store = folder >= 0 ? gk_store_open (path, error) : NULL;
  return store != NULL && copy_to (folder, store, backup, error);
}

/* Renames the file at @path, if there is one, and adds a sentence on that to @notice. */
static gboolean
set_aside (const char *path, GString *notice, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autofree char *aside = NULL, *journal_aside = NULL, *shown = NULL;

  if (g_access (path, F_OK) != 0)
    return TRUE;
  for (int number = 1; aside == NULL || g_access (aside, F_OK) == 0; number++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%s-%d", path, day, number);
    }
  if (!gk_store_check_errno (g_rename (path, aside) == 0, path, error))
    return FALSE;

  /* A journal that stayed would be played back into the next file of that name. */
  journal_aside = g_strconcat (aside, "-journal", NULL);
  g_rename (journal, journal_aside);
  shown = g_filename_display_name (aside);
  g_string_append (notice, "\n\n");
  g_string_append_printf (notice, _ ("The damaged file is kept as %s"), shown);
  return TRUE;
}

static gboolean
is_damage (const GError *error)
{
  return g_error_matches (error, GK_ERROR, GK_ERROR_DAMAGED);
}

/* Nothing is moved until the backup's copy is ready, as the disk may be full. */
static gboolean
restore (FolderLock folder, const char *path, char **notice, GError **error)
{
  g_autofree char *backup_path = gk_store_get_backup_path (path);
  g_autofree char *draft = name_draft (path);
  g_autoptr (GString) text = NULL;
  g_autoptr (GError) fault = NULL;
  g_autoptr (GkStore) backup = NULL;
  GStatBuf status;
  gboolean good;

  if (g_stat (backup_path, &status) == 0 && status.st_size > GK_EMPTY_STORE_BYTES)
    backup = gk_store_open (backup_path, &fault);
  good = backup != NULL && write_checked_copy (backup, draft, &fault);
  if (fault != NULL && !is_damage (fault))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  text = g_string_new (good ? _ ("The file that holds users, scores and saved runs was damaged or "
                                 "missing. Its latest backup has taken its place, with every user "
                                 "and score. A saved run may be from a little earlier.")
                            : _ ("The file that holds users, scores and saved runs was damaged or "
                                 "missing, and there is no good backup of it. Gemkeep has started "
                                 "a new one."));
  if (!set_aside (path, text, error) ||
      !(good ? put_in_place (folder, draft, path, error) : set_aside (backup_path, text, error)))
    return FALSE;
  *notice = g_strdup (text->str);
  return TRUE;
}

GkStore *
gk_store_open_or_restore (const char *path, gboolean suspect, char **notice, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GkStore) store = gk_store_open (path, &fault);
  g_auto (FolderLock) folder = -1;

  /* Another process may have restored it by the time that this one has the lock. */
  if (is_damage (fault) || (suspect && store != NULL))
    {
      g_clear_error (&fault);
      g_clear_object (&store);
      folder = lock_folder (path, &fault);
      store = folder >= 0 ? gk_store_open (path, &fault) : NULL;
      if (store != NULL && !gk_store_verify (store, "PRAGMA integrity_check(1)", &fault))
        g_clear_object (&store);
    }
  if (is_damage (fault))
    return restore (folder, path, notice, error) ? gk_store_open (path, error) : NULL;
  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return g_steal_pointer (&store);
}

/* Users of the same name are the same user. */
static gboolean
merge_into (GkStore *self, const char *path, GError **error)
{
#define BY_DISK_USER " JOIN main.users own ON own.id = user JOIN disk.users USING (name_key) "
  static const char script[] =
    "INSERT OR IGNORE INTO disk.users (name, name_key, character)"
    "  SELECT name, name_key, character FROM main.users;"
    "UPDATE disk.users SET is_current ="
    "  name_key IN (SELECT name_key FROM main.users WHERE is_current);"
    "INSERT INTO disk.scores SELECT NULL, run, users.id, board, points, level, scores.character,"
    "  ended_at, seed, played_ms, outcome, cause, kit, continues, speed, ranked, friend,"
    "  friend_character FROM main.scores" BY_DISK_USER "ORDER BY scores.id;"
    "INSERT INTO disk.saves SELECT NULL, run, users.id, game, level, played_ms, speed, snapshot,"
    "  friend, friend_character FROM main.saves" BY_DISK_USER "ORDER BY saves.id;"
    "INSERT INTO disk.medals SELECT users.id, game, level, medals FROM main.medals" BY_DISK_USER
    "  WHERE TRUE ON CONFLICT DO UPDATE SET medals = medals | excluded.medals;"
    "INSERT INTO disk.furthest SELECT users.id, game, level FROM main.furthest" BY_DISK_USER
    "  WHERE TRUE ON CONFLICT DO UPDATE SET level = max(level, excluded.level)";
  gboolean ok;

  if (!gk_store_run (self, error, "ATTACH ? AS disk", "s", path))
    return FALSE;
  ok = gk_store_begin (self, error) && gk_store_run_script (self, script, error);
  ok = gk_store_end (self, ok, error);
  gk_store_run_script (self, "DETACH disk", NULL);
  return ok;
}

/* A deleted file can be read for as long as it is open, and is newer than any backup. */
static gboolean
revive_deleted_file (GkStore *self, const char *path, GError **error)
{
  g_auto (FolderLock) folder = -1;

  if (gk_store_is_in_memory (self) || g_access (path, F_OK) == 0)
    return TRUE;
  folder = lock_folder (path, error);
  return folder >= 0 && (g_access (path, F_OK) == 0 || copy_to (folder, self, path, error));
}

gboolean
gk_store_reconnect (GkStore *self,
                    const char *path,
                    gboolean suspect,
                    char **notice,
                    GError **error)
{
  g_autoptr (GkStore) fresh = NULL;
  sqlite3 *old = self->db;

  if (!suspect && !revive_deleted_file (self, path, error))
    return FALSE;
  fresh = gk_store_open_or_restore (path, suspect, notice, error);
  if (fresh == NULL || (gk_store_is_in_memory (self) && !merge_into (self, path, error)))
    return FALSE;

  g_rec_mutex_lock (&self->lock);
  self->db = fresh->db;
  g_free (self->path);
  self->path = g_steal_pointer (&fresh->path);
  g_rec_mutex_unlock (&self->lock);
  fresh->db = old;
  return TRUE;
}
