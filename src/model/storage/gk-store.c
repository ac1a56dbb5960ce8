#include "model/storage/gk-store.h"

#include "model/replay/gk-replay-upkeep.h"
#include "model/storage/gk-database-replays.h"
#include "model/storage/gk-store-worker.h"

#include <glib/gi18n.h>

/* Warn when a write takes longer than this. Runs are saved every two seconds, so a crash loses at
 * most five seconds of play without a warning. */
#define SLOW_WRITE_MS 3000

/* Retries of a failed write when quitting. Each waits briefly for a lock, so together they take
 * about three seconds. */
#define QUIT_RETRIES 5

typedef struct
{
  GkQueryJob query_job;
  char *run; /* a copy of the query's run id */
  int serial;
  GkAnswerFunc answered;
  GObject *owner; /* weak, and NULL once the answer is not wanted */
} Request;

struct _GkStore
{
  GObject parent_instance;

  char *path;
  const GkRules *const *games;
  GkStoreWorker *worker;
  GkReplayFolder *replays;
  GHashTable *deleted_runs; /* NULL until quitting */
  GSource *report_source;
  GkOverview *overview;
  GQueue requests;

  /* Serial numbers of jobs. */
  int last_sent;
  int last_change;
  int last_overdue;
  GkReport *report; /* the latest */

  guint slow_write_source;
  char *problem;
};

G_DEFINE_FINAL_TYPE (GkStore, gk_store, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
};

static int
send_job (GkStore *self, GkJob job)
{
  job.serial = ++self->last_sent;
  gk_store_worker_send (self->worker, job);
  return job.serial;
}

static char *
describe_problem (GkStore *self)
{
  if (self->report->write_error != NULL)
    /* Translators: %s is a sentence that gives the reason. */
    return g_strdup_printf (_ ("Progress is not being saved. %s"),
                            self->report->write_error->message);
  if (self->report->serial < self->last_overdue)
    return g_strdup (_ ("Progress is not saved yet. The disk is slow to answer."));
  if (self->report->backup_error != NULL)
    /* Translators: %s is a sentence that gives the reason. */
    return g_strdup_printf (_ ("The backup can’t be renewed. %s"),
                            self->report->backup_error->message);
  if (self->report->replay_error != NULL)
    /* Translators: %s is a sentence that gives the reason. */
    return g_strdup_printf (_ ("Replays are not being saved. %s"),
                            self->report->replay_error->message);
  return NULL;
}

static void
update_problem (GkStore *self)
{
  g_autofree char *before = g_steal_pointer (&self->problem);

  self->problem = describe_problem (self);
  if (g_strcmp0 (before, self->problem) != 0)
    g_object_notify (G_OBJECT (self), "problem");
}

void
gk_store_report_delay (GkStore *self)
{
  g_return_if_fail (GK_IS_STORE (self));

  self->last_overdue = self->last_change;
  update_problem (self);
}

static void
slow_write_timed_out (gpointer self)
{
  GK_STORE (self)->slow_write_source = 0;
  gk_store_report_delay (self);
}

static void
watch_for_delay (GkStore *self)
{
  if (self->slow_write_source == 0 && self->report->serial < self->last_change)
    self->slow_write_source = g_timeout_add_once (SLOW_WRITE_MS, slow_write_timed_out, self);
}

void
gk_store_change (GkStore *self, GkChange change)
{
  g_return_if_fail (GK_IS_STORE (self));

  gk_overview_apply (self->overview, &change);
  self->last_change =
    send_job (self, (GkJob) { GK_JOB_CHANGE, .change = g_memdup2 (&change, sizeof change) });
  watch_for_delay (self);
}

void
gk_store_set_star (GkStore *self, const char *run, gboolean star)
{
  g_return_if_fail (GK_IS_STORE (self));
  g_return_if_fail (run != NULL);

  send_job (self, (GkJob) { GK_JOB_STAR, .run = g_strdup (run), .star = star });
}

void
gk_store_dismiss_notice (GkStore *self)
{
  g_return_if_fail (GK_IS_STORE (self));

  gk_store_change (
    self, (GkChange) { GK_CHANGE_DISMISS_NOTICE, .notice = g_strdup (self->overview->notice) });
  /* There may be another notice. */
  gk_store_reload (self);
}

void
gk_store_reload (GkStore *self)
{
  g_return_if_fail (GK_IS_STORE (self));

  send_job (self, (GkJob) { GK_JOB_OVERVIEW });
}

const char *
gk_store_get_path (GkStore *self)
{
  g_return_val_if_fail (GK_IS_STORE (self), NULL);

  return self->path;
}

void
gk_store_query (GkStore *self,
                const GkQueryKind *kind,
                GkQuery query,
                GkAnswerFunc answered,
                gpointer owner)
{
  g_return_if_fail (GK_IS_STORE (self));
  g_return_if_fail (kind != NULL);
  g_return_if_fail (answered != NULL);
  g_return_if_fail (G_IS_OBJECT (owner));

  Request *request = g_new (Request, 1);

  for (GList *link = self->requests.head; link != NULL; link = link->next)
    {
      Request *older = link->data;

      if (older->owner == owner && older->answered == answered)
        g_clear_weak_pointer (&older->owner);
    }
  *request = (Request) { { kind, query }, g_strdup (query.run), .answered = answered };
  request->query_job.query.run = request->run;
  g_set_weak_pointer (&request->owner, owner);
  request->serial = send_job (self, (GkJob) { GK_JOB_QUERY, .query_job = &request->query_job });
  g_queue_push_tail (&self->requests, request);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_weak_pointer (&request->owner);
  g_clear_pointer (&request->query_job.answer, request->query_job.kind->free);
  g_clear_error (&request->query_job.error);
  g_free (request->run);
  g_free (request);
}

static void
deliver_answers (GkStore *self)
{
  while (self->requests.head != NULL &&
         ((Request *) self->requests.head->data)->serial <= self->report->serial)
    {
      Request *request = g_queue_pop_head (&self->requests);

      if (request->owner != NULL)
        request->answered (request->owner, request->query_job.answer, request->query_job.error);
      free_request (request);
    }
}

/* Keeps this process's current user, even if another process has switched to a different one. */
static void
keep_last_user (const GkOverview *before, GkOverview *after)
{
  const GkUser *user = gk_overview_get_user (before, before->last_user);

  if (user != NULL && gk_overview_get_user (after, user->id) == NULL)
    user = user->deleted_at == 0 ? gk_overview_find_user (after, user->key) : NULL;
  after->last_user = user != NULL ? user->id : GK_GUEST;
}

static void
take_overview (GkStore *self, GkOverview *overview)
{
  /* This overview is missing the changes that were made while it was being read, so ask again. */
  if (self->report->serial < self->last_change)
    {
      gk_overview_free (overview);
      send_job (self, (GkJob) { GK_JOB_OVERVIEW });
      return;
    }
  if (self->overview != NULL)
    keep_last_user (self->overview, overview);
  g_clear_pointer (&self->overview, gk_overview_free);
  self->overview = overview;
  g_signal_emit_by_name (self, "reloaded");
}

static void
take_report (GkStore *self, GkReport *report)
{
  g_clear_pointer (&self->report, gk_report_free);
  self->report = report;
  g_clear_handle_id (&self->slow_write_source, g_source_remove);
  watch_for_delay (self);
  update_problem (self);
  if (report->overview != NULL)
    take_overview (self, g_steal_pointer (&report->overview));
  deliver_answers (self);
}

static gboolean
take_reports (GSource *source, GSourceFunc unused, gpointer data)
{
  GkStore *self = data;
  GkReport *report;

  g_source_set_ready_time (source, -1);
  while ((report = gk_store_worker_take_report (self->worker, FALSE)) != NULL)
    take_report (self, report);
  return G_SOURCE_CONTINUE;
}

void
gk_store_wait (GkStore *self)
{
  g_return_if_fail (GK_IS_STORE (self));

  while (self->report == NULL || self->report->serial < self->last_sent)
    take_report (self, gk_store_worker_take_report (self->worker, TRUE));
}

void
gk_store_flush (GkStore *self)
{
  g_return_if_fail (GK_IS_STORE (self));

  send_job (self, (GkJob) { GK_JOB_FLUSH });
  gk_store_wait (self);
}

static void
note_deleted_runs (gpointer owner, gpointer runs, const GError *error)
{
  GK_STORE (owner)->deleted_runs = runs != NULL ? g_hash_table_ref (runs) : NULL;
}

/* Only the database knows whose a replay is, so it is asked first. */
static void
purge_users (GkStore *self)
{
  gk_store_query (self, &gk_query_deleted_runs, (GkQuery) { 0 }, note_deleted_runs, self);
  gk_store_wait (self);
  gk_store_change (self, (GkChange) { GK_CHANGE_PURGE_USERS });
}

void
gk_store_finish (GkStore *self)
{
  gboolean has_deleted = FALSE;

  g_return_if_fail (GK_IS_STORE (self));

  for (guint i = 0; i < self->overview->users->len; i++)
    has_deleted |= GK_USER (self->overview->users->pdata[i])->deleted_at != 0;
  if (has_deleted)
    purge_users (self);
  gk_store_flush (self);
  for (int i = 0; i < QUIT_RETRIES && self->report->write_error != NULL; i++)
    gk_store_flush (self);
  if (self->deleted_runs != NULL && self->report->write_error == NULL)
    gk_replay_upkeep_remove (self->replays, self->deleted_runs);
  g_clear_pointer (&self->deleted_runs, g_hash_table_unref);
}

GkStore *
gk_store_new (const char *path, const GkRules *const *games)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (games != NULL, NULL);

  static const GSourceFuncs functions = { .dispatch = take_reports };
  GkStore *self = g_object_new (GK_TYPE_STORE, NULL);

  self->report_source = g_source_new ((GSourceFuncs *) &functions, sizeof (GSource));
  g_source_set_callback (self->report_source, NULL, self, NULL);
  g_source_attach (self->report_source, NULL);
  self->path = g_strdup (path);
  self->games = games;
  self->replays = gk_replay_folder_new (path, games);
  self->worker = gk_store_worker_new (path, self->replays, self->report_source);
  send_job (self, (GkJob) { GK_JOB_OVERVIEW });
  gk_store_wait (self);
  return self;
}

char *
gk_store_get_default_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "gemkeep", "gemkeep.db", NULL);
}

const GkOverview *
gk_store_get_overview (GkStore *self)
{
  g_return_val_if_fail (GK_IS_STORE (self), NULL);

  return self->overview;
}

const GkRules *const *
gk_store_get_games (GkStore *self)
{
  g_return_val_if_fail (GK_IS_STORE (self), NULL);

  return self->games;
}

GkReplayFolder *
gk_store_get_replays (GkStore *self)
{
  g_return_val_if_fail (GK_IS_STORE (self), NULL);

  return self->replays;
}

const char *
gk_store_get_problem (GkStore *self)
{
  g_return_val_if_fail (GK_IS_STORE (self), NULL);

  return self->problem;
}

static void
gk_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, GK_STORE (object)->problem);
}

static void
gk_store_finalize (GObject *object)
{
  GkStore *self = GK_STORE (object);

  gk_store_worker_free (self->worker);
  gk_replay_folder_unref (self->replays);
  g_source_destroy (self->report_source);
  g_source_unref (self->report_source);
  g_clear_handle_id (&self->slow_write_source, g_source_remove);
  g_queue_clear_full (&self->requests, free_request);
  gk_overview_free (self->overview);
  gk_report_free (self->report);
  g_free (self->problem);
  g_free (self->path);

  G_OBJECT_CLASS (gk_store_parent_class)->finalize (object);
}

static void
gk_store_class_init (GkStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gk_store_get_property;
  object_class->finalize = gk_store_finalize;
  g_object_class_install_property (
    object_class, PROP_PROBLEM,
    g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("reloaded", GK_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_store_init (GkStore *self)
{
}
