#include "model/storage/gk-staged-file.h"

#include "model/storage/gk-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

struct GkStagedFile
{
  char *final_path;
  char *path;
  int folder; /* open and locked */
};

GkStagedFile *
gk_staged_file_new (const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_mkdir_with_parents (folder, 0700) == 0 ? open (folder, O_RDONLY | O_CLOEXEC) : -1;
  GkStagedFile *self;

  if (!gk_check_file_errno (fd >= 0, path, error))
    return NULL;
  /* Ignore a failure: some network file systems have no flock(), and working without the lock is
   * better than not working at all. */
  flock (fd, LOCK_EX);
  self = g_new (GkStagedFile, 1);
  *self = (GkStagedFile) { g_strdup (path), g_strconcat (path, ".draft", NULL), fd };
  return self;
}

void
gk_staged_file_free (GkStagedFile *self)
{
  g_unlink (self->path);
  close (self->folder);
  g_free (self->final_path);
  g_free (self->path);
  g_free (self);
}

const char *
gk_staged_file_get_path (GkStagedFile *self)
{
  return self->path;
}

static gboolean
sync_file (const char *path, GError **error)
{
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  gboolean ok = gk_check_file_errno (fd >= 0 && fsync (fd) == 0, path, error);

  if (fd >= 0)
    close (fd);
  return ok;
}

gboolean
gk_staged_file_commit (GkStagedFile *self, const char *keep_as, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (!sync_file (self->path, error) ||
      (keep_as != NULL && !gk_move_database_files (self->final_path, keep_as, error)) ||
      !gk_check_file_errno (g_rename (self->path, self->final_path) == 0, self->final_path, error))
    return FALSE;
  fsync (self->folder);
  return TRUE;
}

static char *
get_journal_path (const char *path)
{
  return g_strconcat (path, "-journal", NULL);
}

char *
gk_get_damaged_file_path (const char *path)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");

  for (int number = 1;; number++)
    {
      g_autofree char *keep_as = g_strdup_printf ("%s.damaged-%s-%d", path, day, number);
      g_autofree char *journal = get_journal_path (keep_as);

      if (g_access (keep_as, F_OK) != 0 && g_access (journal, F_OK) != 0)
        return g_steal_pointer (&keep_as);
    }
}

static gboolean
rename_if_present (const char *from, const char *to, GError **error)
{
  return gk_check_file_errno (g_rename (from, to) == 0 || errno == ENOENT, from, error);
}

/* The journal must move too, or SQLite would apply it to the next file that has this name. */
gboolean
gk_move_database_files (const char *path, const char *keep_as, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);
  g_return_val_if_fail (keep_as != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *journal = get_journal_path (path), *keep_journal_as = get_journal_path (keep_as);

  return rename_if_present (path, keep_as, error) &&
         rename_if_present (journal, keep_journal_as, error);
}
