#include "model/storage/gk-draft.h"

#include "model/storage/gk-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

struct GkDraft
{
  char *final_path;
  char *path;
  int folder; /* open and locked */
};

GkDraft *
gk_draft_new (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_mkdir_with_parents (folder, 0700) == 0 ? open (folder, O_RDONLY | O_CLOEXEC) : -1;
  GkDraft *self;

  if (!gk_check_file_errno (fd >= 0, path, error))
    return NULL;
  /* Some network file systems have no such locks, and are better off without than unusable. */
  flock (fd, LOCK_EX);
  self = g_new (GkDraft, 1);
  *self = (GkDraft) { g_strdup (path), g_strconcat (path, ".draft", NULL), fd };
  return self;
}

void
gk_draft_free (GkDraft *self)
{
  g_unlink (self->path);
  close (self->folder);
  g_free (self->final_path);
  g_free (self->path);
  g_free (self);
}

const char *
gk_draft_get_path (GkDraft *self)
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
gk_draft_put_in_place (GkDraft *self, const char *aside, GError **error)
{
  if (!sync_file (self->path, error) ||
      (aside != NULL && !gk_set_database_aside (self->final_path, aside, error)) ||
      !gk_check_file_errno (g_rename (self->path, self->final_path) == 0, self->final_path, error))
    return FALSE;
  fsync (self->folder);
  return TRUE;
}

static char *
name_journal (const char *path)
{
  return g_strconcat (path, "-journal", NULL);
}

char *
gk_name_damaged_file (const char *path)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");

  for (int number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%s-%d", path, day, number);
      g_autofree char *journal = name_journal (aside);

      if (g_access (aside, F_OK) != 0 && g_access (journal, F_OK) != 0)
        return g_steal_pointer (&aside);
    }
}

static gboolean
rename_if_present (const char *from, const char *to, GError **error)
{
  return gk_check_file_errno (g_rename (from, to) == 0 || errno == ENOENT, from, error);
}

/* A journal that stayed would be played back into the next file of that name. */
gboolean
gk_set_database_aside (const char *path, const char *aside, GError **error)
{
  g_autofree char *journal = name_journal (path), *journal_aside = name_journal (aside);

  return rename_if_present (path, aside, error) &&
         rename_if_present (journal, journal_aside, error);
}
