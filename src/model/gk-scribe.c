#include "model/gk-scribe.h"

#include "core/gk-error.h"
#include "model/gk-store-rescue.h"

#include <glib/gi18n.h>

#define RETRY_SECONDS 3

/* The first backup, which is also the check for damage, keeps out of the way of the start. */
#define FIRST_BACKUP_MS 700

struct _GkScribe
{
  GObject parent_instance;

  char *path;
  GkStore *store;
  GkUsers *users;
  GPtrArray *waiting; /* of GkRecord, the oldest first */
  gboolean suspect;   /* damage has been met since the file was opened */
  guint retry_source;

  gboolean backup_is_stale;
  gboolean backing_up;
  gboolean backup_wanted; /* another, after the one under way */
  guint backup_source;

  char *problem;
  char *notice;
};

G_DEFINE_FINAL_TYPE (GkScribe, gk_scribe, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  PROP_NOTICE,
};

static void retry (gpointer data);
static void back_up (GkScribe *self);

/* Takes the result of a write: one that worked ends the problem. */
static void
report (GkScribe *self, const GError *error)
{
  g_autofree char *problem = NULL;

  g_clear_handle_id (&self->retry_source, g_source_remove);
  if (error != NULL)
    {
      self->suspect |= g_error_matches (error, GK_ERROR, GK_ERROR_DAMAGED);
      self->retry_source = g_timeout_add_once (RETRY_SECONDS * 1000, retry, self);
      /* Translators: %s is a sentence that gives the reason. */
      problem = g_strdup_printf (_ ("Progress is not being saved. %s"), error->message);
    }
  if (g_strcmp0 (problem, self->problem) == 0)
    return;
  g_free (self->problem);
  self->problem = g_steal_pointer (&problem);
  g_object_notify (G_OBJECT (self), "problem");
}

static gboolean
write_waiting (GkScribe *self, GError **error)
{
  while (self->waiting->len > 0)
    {
      const GkRecord *record = self->waiting->pdata[0];

      if (!gk_store_write (self->store, record, error))
        return FALSE;
      if (record->ended_at != 0)
        back_up (self);
      g_ptr_array_remove_index (self->waiting, 0);
    }
  return TRUE;
}

/* A connection remembers that its file was read-only, and holds on to one that was replaced. */
static void
recover (GkScribe *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;

  if (gk_store_reconnect (self->store, self->path, self->suspect, &notice, &error))
    {
      self->suspect = FALSE;
      if (write_waiting (self, &error) && gk_users_refresh (self->users, &error) &&
          self->backup_is_stale)
        back_up (self);
    }
  report (self, error);
  if (notice == NULL)
    return;
  g_free (self->notice);
  self->notice = g_steal_pointer (&notice);
  g_object_notify (G_OBJECT (self), "notice");
}

static void
retry (gpointer data)
{
  GK_SCRIBE (data)->retry_source = 0;
  recover (data);
}

static void
back_up_in_thread (GTask *task, gpointer self, gpointer path, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;

  gk_store_back_up (path, &error);
  g_task_return_boolean (task, g_error_matches (error, GK_ERROR, GK_ERROR_DAMAGED));
}

/* Any other failure will stop the next write too, and that is the time to speak of it. */
static void
backed_up (GObject *object, GAsyncResult *result, gpointer data)
{
  GkScribe *self = GK_SCRIBE (object);

  self->backing_up = FALSE;
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      self->suspect = TRUE;
      recover (self);
    }
  else if (self->backup_wanted)
    back_up (self);
}

static void
back_up (GkScribe *self)
{
  g_autoptr (GTask) task = NULL;

  self->backup_is_stale = self->backup_wanted = TRUE;
  if (self->backing_up || gk_store_is_in_memory (self->store))
    return;
  g_clear_handle_id (&self->backup_source, g_source_remove);
  self->backing_up = TRUE;
  self->backup_is_stale = self->backup_wanted = FALSE;
  task = g_task_new (self, NULL, backed_up, NULL);
  g_task_set_task_data (task, self->path, NULL);
  g_task_run_in_thread (task, back_up_in_thread);
}

static void
back_up_after_start (gpointer data)
{
  GK_SCRIBE (data)->backup_source = 0;
  back_up (data);
}

/* A save is outdated by any later record of its run. An ending never is. */
static void
line_up (GkScribe *self, GkRecord *record)
{
  for (guint i = self->waiting->len; i-- > 0;)
    {
      const GkRecord *older = self->waiting->pdata[i];

      if (older->ended_at == 0 && g_str_equal (older->run, record->run))
        g_ptr_array_remove_index (self->waiting, i);
    }
  g_ptr_array_add (self->waiting, record);
  self->backup_is_stale = TRUE;
}

void
gk_scribe_write (GkScribe *self, GkRecord *record)
{
  g_autoptr (GError) error = NULL;

  line_up (self, record);
  if (write_waiting (self, &error))
    {
      if (!gk_store_is_in_memory (self->store))
        report (self, NULL);
    }
  else
    {
      self->suspect |= g_error_matches (error, GK_ERROR, GK_ERROR_DAMAGED);
      recover (self);
    }
}

static void
written (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GkScribe) self = data;
  g_autoptr (GError) error = NULL;
  GkRecord *record = gk_store_write_finish (GK_STORE (store), result, &error);

  /* One that is no longer waiting has been overtaken, and so has its result. */
  if (!g_ptr_array_find (self->waiting, record, NULL))
    return;
  if (error == NULL)
    g_ptr_array_remove (self->waiting, record);
  else
    report (self, error);
}

void
gk_scribe_write_soon (GkScribe *self, GkRecord *record)
{
  if (self->problem != NULL && !gk_store_is_in_memory (self->store))
    line_up (self, record);
  else if (self->problem != NULL || self->waiting->len > 0)
    gk_scribe_write (self, record);
  else
    {
      line_up (self, record);
      gk_store_write_async (self->store, record, written, g_object_ref (self));
    }
}

static GkRecord *
find_waiting (GkScribe *self, int user, const char *game)
{
  for (guint i = self->waiting->len; i-- > 0;)
    {
      GkRecord *record = self->waiting->pdata[i];

      if (record->user == user && g_str_equal (record->game, game))
        return record;
    }
  return NULL;
}

int
gk_scribe_get_saved_level (GkScribe *self, int user, const char *game)
{
  const GkRecord *record = find_waiting (self, user, game);

  if (record == NULL)
    return gk_store_get_saved_level (self->store, user, game);
  return record->ended_at == 0 ? record->status.level : 0;
}

GkRecord *
gk_scribe_load (GkScribe *self, int user, const char *game, GError **error)
{
  GkRecord *record = find_waiting (self, user, game);

  if (record == NULL)
    return gk_store_load (self->store, user, game, error);
  return record->ended_at == 0 ? g_atomic_rc_box_acquire (record) : NULL;
}

void
gk_scribe_finish (GkScribe *self)
{
  if (self->problem != NULL)
    recover (self);
  if ((self->backup_is_stale || self->backing_up) && !gk_store_is_in_memory (self->store))
    gk_store_back_up (self->path, NULL);
  self->backup_wanted = FALSE;
}

GkScribe *
gk_scribe_new (const char *path)
{
  GkScribe *self = g_object_new (GK_TYPE_SCRIBE, NULL);
  g_autoptr (GError) error = NULL;

  self->path = g_strdup (path);
  self->store = gk_store_open_or_restore (path, FALSE, &self->notice, &error);
  if (self->store != NULL)
    self->users = gk_users_new (self->store, &error);
  if (self->users == NULL)
    {
      g_clear_object (&self->store);
      self->store = gk_store_new_in_memory ();
      self->users = gk_users_new (self->store, NULL);
    }
  report (self, error);
  g_signal_connect_object (self->users, "edited", G_CALLBACK (back_up), self, G_CONNECT_SWAPPED);
  self->backup_source = g_timeout_add_once (FIRST_BACKUP_MS, back_up_after_start, self);
  return self;
}

GkStore *
gk_scribe_get_store (GkScribe *self)
{
  return self->store;
}

GkUsers *
gk_scribe_get_users (GkScribe *self)
{
  return self->users;
}

static void
gk_scribe_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GkScribe *self = GK_SCRIBE (object);

  g_value_set_string (value, id == PROP_PROBLEM ? self->problem : self->notice);
}

static void
gk_scribe_finalize (GObject *object)
{
  GkScribe *self = GK_SCRIBE (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_clear_handle_id (&self->backup_source, g_source_remove);
  g_ptr_array_unref (self->waiting);
  g_clear_object (&self->users);
  g_clear_object (&self->store);
  g_free (self->path);
  g_free (self->problem);
  g_free (self->notice);
  G_OBJECT_CLASS (gk_scribe_parent_class)->finalize (object);
}

static void
gk_scribe_class_init (GkScribeClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gk_scribe_get_property;
  object_class->finalize = gk_scribe_finalize;
  g_object_class_install_property (object_class, PROP_PROBLEM,
                                   g_param_spec_string ("problem", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_NOTICE,
                                   g_param_spec_string ("notice", NULL, NULL, NULL, flags));
}

static void
gk_scribe_init (GkScribe *self)
{
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) gk_record_unref);
}
