#include "model/storage/gk-backup.h"

#include "model/replay/gk-replay-upkeep.h"
#include "model/storage/gk-staged-file.h"

#include <sys/resource.h>

#define EXTRA_NICENESS 10

struct GkBackup
{
  GkStagedFile *staged;
  GkDatabase *copy;
  GkReplayFolder *replays;
  GError *error;
  GThread *thread;
  int is_done; /* atomic */
  GDestroyNotify done;
  gpointer data;
};

char *
gk_backup_get_path (const char *database_path)
{
  g_return_val_if_fail (database_path != NULL, NULL);

  return g_strconcat (database_path, ".backup", NULL);
}

static gpointer
check_and_commit (gpointer data)
{
  GkBackup *self = data;
  gboolean is_intact;

  /* Checking a large store takes half a minute. On Linux this is for the calling thread alone. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + EXTRA_NICENESS);
  is_intact = self->copy != NULL && gk_database_check_integrity (self->copy, &self->error);
  if (is_intact)
    gk_replay_upkeep_run (self->replays, self->copy);
  g_clear_pointer (&self->copy, gk_database_free);
  if (is_intact)
    gk_staged_file_commit (self->staged, NULL, &self->error);
  g_clear_pointer (&self->staged, gk_staged_file_free);
  g_atomic_int_set (&self->is_done, TRUE);
  self->done (self->data);
  return self->error;
}

GkBackup *
gk_backup_start (GkDatabase *database,
                 const char *path,
                 GkReplayFolder *replays,
                 GDestroyNotify done,
                 gpointer data)
{
  g_return_val_if_fail (database != NULL, NULL);
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (replays != NULL, NULL);
  g_return_val_if_fail (done != NULL, NULL);

  GkBackup *self = g_new (GkBackup, 1);

  *self = (GkBackup) { .replays = replays, .done = done, .data = data };
  gk_replay_folder_begin_packing (replays);
  self->staged = gk_staged_file_new (path, &self->error);
  if (self->staged != NULL)
    self->copy = gk_database_copy (database, gk_staged_file_get_path (self->staged), &self->error);
  self->thread = g_thread_new ("backup", check_and_commit, self);
  return self;
}

gboolean
gk_backup_is_done (GkBackup *self)
{
  return g_atomic_int_get (&self->is_done);
}

gboolean
gk_backup_finish (GkBackup *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  GError *local_error = g_thread_join (self->thread);

  g_free (self);
  if (local_error != NULL)
    g_propagate_error (error, local_error);
  return local_error == NULL;
}
