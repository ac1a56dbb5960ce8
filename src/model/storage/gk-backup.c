#include "model/storage/gk-backup.h"

#include "model/storage/gk-draft.h"

struct GkBackup
{
  GkDraft *draft;
  GkDatabase *copy;
  GError *error;
  GThread *thread;
  int is_done; /* atomic */
  GDestroyNotify done;
  gpointer data;
};

char *
gk_backup_get_path (const char *database_path)
{
  return g_strconcat (database_path, ".backup", NULL);
}

static gpointer
check_and_put_in_place (gpointer data)
{
  GkBackup *self = data;
  gboolean is_sound = self->copy != NULL && gk_database_check_through (self->copy, &self->error);

  g_clear_pointer (&self->copy, gk_database_free);
  if (is_sound)
    gk_draft_put_in_place (self->draft, NULL, &self->error);
  g_clear_pointer (&self->draft, gk_draft_free);
  g_atomic_int_set (&self->is_done, TRUE);
  self->done (self->data);
  return NULL;
}

GkBackup *
gk_backup_start (GkDatabase *database, const char *path, GDestroyNotify done, gpointer data)
{
  GkBackup *self = g_new (GkBackup, 1);

  *self = (GkBackup) { .done = done, .data = data };
  self->draft = gk_draft_new (path, &self->error);
  if (self->draft != NULL)
    self->copy = gk_database_copy (database, gk_draft_get_path (self->draft), &self->error);
  self->thread = g_thread_new ("backup", check_and_put_in_place, self);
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
  GError *fault;

  g_thread_join (self->thread);
  fault = self->error;
  g_free (self);
  if (fault != NULL)
    g_propagate_error (error, fault);
  return fault == NULL;
}
