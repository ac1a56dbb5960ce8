#include "model/storage/gk-store-worker.h"

#include "model/replay/gk-replay-queue.h"
#include "model/storage/gk-backup.h"
#include "model/storage/gk-store-writer.h"

/* How often to retry after an error, and to check whether the files were changed or removed. */
#define CHECK_US ((gint64) 3 * G_USEC_PER_SEC)

/* Delay the first backup, which is also the integrity check, so that it does not slow down
 * startup. */
#define FIRST_CHECK_US 700000

struct GkStoreWorker
{
  GThread *thread;
  GAsyncQueue *jobs;
  GAsyncQueue *reports;
  GSource *report_source;

  /* Only the worker thread uses the remaining members. */
  GkStoreWriter *writer;
  int serial;
  gint64 next_check_us;
  GError *write_error;
  gboolean has_external_changes;

  GkReplayFolder *replays;
  GkReplayQueue *replay_queue;
  GError *replay_error;

  char *backup_path;
  GkBackup *backup; /* the backup in progress, or NULL */
  int backup_serial;
  gboolean backup_is_stale;
  gboolean backup_is_due;       /* saves of runs make it stale, but not due */
  gboolean backup_is_postponed; /* start no backup until the next check */
  GError *backup_error;
};

/* The jobs that are done together. */
typedef struct
{
  GPtrArray *query_jobs;
  gboolean has_changes;
  gboolean wants_overview;
  gboolean is_flush;
  gboolean is_last;
} Batch;

static void
take_job (GkStoreWorker *self, Batch *batch, const GkJob *job)
{
  self->serial = MAX (self->serial, job->serial);
  batch->wants_overview |= job->kind == GK_JOB_OVERVIEW;
  batch->is_flush |= job->kind == GK_JOB_FLUSH;
  batch->is_last |= job->kind == GK_JOB_STOP;
  if (job->kind == GK_JOB_QUERY)
    g_ptr_array_add (batch->query_jobs, job->query_job);
  if (job->kind == GK_JOB_STAR)
    gk_replay_queue_set_star (self->replay_queue, job->run, job->star);
  if (job->kind != GK_JOB_CHANGE)
    return;
  if (job->change->record != NULL)
    gk_replay_queue_add_record (self->replay_queue, job->change->record);
  batch->has_changes = self->backup_is_stale = TRUE;
  self->backup_is_due |= !gk_change_is_save (job->change);
  job->change->serial = job->serial;
  gk_store_writer_add (self->writer, job->change);
}

/* Takes all queued jobs. Waits for the first one, but only until the next check is due. */
static void
take_jobs (GkStoreWorker *self, Batch *batch)
{
  gint64 timeout_us = MAX (self->next_check_us - g_get_monotonic_time (), 0);

  for (GkJob *job = g_async_queue_timeout_pop (self->jobs, timeout_us); job != NULL;
       job = g_async_queue_try_pop (self->jobs))
    {
      take_job (self, batch, job);
      g_free (job->run);
      g_free (job);
    }
}

/* Packing comes with the backup, which a journal that is written late has missed. */
static void
write_replays (GkStoreWorker *self)
{
  gboolean is_retry = self->replay_error != NULL;

  g_clear_error (&self->replay_error);
  if (gk_replay_queue_write (self->replay_queue, &self->replay_error))
    self->backup_is_due |= is_retry;
}

static void
write_changes (GkStoreWorker *self)
{
  gboolean has_external_changes = FALSE;

  g_clear_error (&self->write_error);
  gk_store_writer_write (self->writer, &has_external_changes, &self->write_error);
  self->has_external_changes |= has_external_changes;
  self->backup_is_due |= has_external_changes;
}

static void
reopen_and_write (GkStoreWorker *self)
{
  gk_store_writer_invalidate_file (self->writer);
  write_changes (self);
}

static gboolean
try_query (GkStoreWorker *self, GkQueryJob *job, GError **error)
{
  GkDatabase *database = gk_store_writer_get_file (self->writer);

  if (database == NULL)
    database = gk_store_writer_get_memory_copy (self->writer);
  job->answer = gk_database_read (database, job->kind, &job->query, error);
  if (job->answer != NULL && job->kind->get_table != NULL)
    gk_replay_queue_mark_scores (self->replay_queue, job->kind->get_table (job->answer));
  return job->answer != NULL;
}

static void
answer (GkStoreWorker *self, GkQueryJob *job)
{
  if (try_query (self, job, NULL))
    return;
  reopen_and_write (self);
  try_query (self, job, &job->error);
}

/* The window always needs an overview, so use the in-memory copy if reading the file fails. */
static GkOverview *
read_overview (GkStoreWorker *self)
{
  GkQueryJob query_job = { &gk_query_overview };

  answer (self, &query_job);
  g_clear_error (&query_job.error);
  self->has_external_changes = FALSE;
  return query_job.answer != NULL
           ? query_job.answer
           : gk_database_read (gk_store_writer_get_memory_copy (self->writer), &gk_query_overview,
                               NULL, NULL);
}

static void
wake (gpointer self)
{
  gk_store_worker_send (self, (GkJob) { GK_JOB_WAKE });
}

static void
start_backup (GkStoreWorker *self)
{
  GkDatabase *file = gk_store_writer_get_file (self->writer);

  if (file == NULL || self->backup != NULL)
    return;
  self->backup_is_stale = self->backup_is_due = FALSE;
  self->backup_serial = self->serial;
  self->backup = gk_backup_start (file, self->backup_path, self->replays, wake, self);
}

static void
take_backup_result (GkStoreWorker *self)
{
  g_clear_error (&self->backup_error);
  if (gk_backup_finish (g_steal_pointer (&self->backup), &self->backup_error))
    gk_store_writer_note_backup (self->writer, self->backup_serial);
  else
    self->backup_is_due = self->backup_is_postponed = TRUE;
}

/* If the backup found damage, repairs the database and makes the backup again. */
static void
finish_backup (GkStoreWorker *self)
{
  if (self->backup == NULL)
    return;
  take_backup_result (self);
  if (!gk_error_is_damage (self->backup_error))
    return;
  reopen_and_write (self);
  start_backup (self);
  if (self->backup != NULL)
    take_backup_result (self);
}

static void
flush_backup (GkStoreWorker *self)
{
  finish_backup (self);
  if (self->backup_is_stale || self->backup_is_due)
    start_backup (self);
  finish_backup (self);
}

static GError *
copy_error (const GError *error)
{
  return error != NULL ? g_error_copy (error) : NULL;
}

static void
send_report (GkStoreWorker *self, const Batch *batch)
{
  GkOverview *overview =
    batch->wants_overview || self->has_external_changes ? read_overview (self) : NULL;
  GkReport *report = g_new (GkReport, 1);

  *report =
    (GkReport) { self->serial, copy_error (self->write_error), copy_error (self->backup_error),
                 copy_error (self->replay_error), overview };
  g_async_queue_push (self->reports, report);
  g_source_set_ready_time (self->report_source, 0);
}

static void
run_batch (GkStoreWorker *self, const Batch *batch)
{
  gboolean is_check = batch->is_flush || g_get_monotonic_time () >= self->next_check_us;
  /* After a failed write, a batch with only queries does not retry it, so that they are not
   * delayed. */
  gboolean writes = is_check || batch->has_changes || self->write_error == NULL;

  if (is_check)
    {
      self->next_check_us = g_get_monotonic_time () + CHECK_US;
      self->backup_is_postponed = FALSE;
      self->backup_is_due |=
        self->backup == NULL && !g_file_test (self->backup_path, G_FILE_TEST_EXISTS);
    }
  /* First, so that a run never goes on from a save that is ahead of its replay. */
  write_replays (self);
  if (writes)
    write_changes (self);
  if (batch->is_flush)
    flush_backup (self);
  else if (self->backup != NULL && gk_backup_is_done (self->backup))
    finish_backup (self);
  for (guint i = 0; i < batch->query_jobs->len; i++)
    answer (self, batch->query_jobs->pdata[i]);
  send_report (self, batch);
  if (self->backup_is_due && !self->backup_is_postponed && !batch->is_last)
    start_backup (self);
}

static gpointer
work (gpointer data)
{
  GkStoreWorker *self = data;

  for (gboolean stops = FALSE; !stops;)
    {
      g_autoptr (GPtrArray) query_jobs = g_ptr_array_new ();
      Batch batch = { query_jobs };

      take_jobs (self, &batch);
      run_batch (self, &batch);
      stops = batch.is_last;
    }
  finish_backup (self);
  return NULL;
}

GkStoreWorker *
gk_store_worker_new (const char *path, GkReplayFolder *replays, GSource *report_source)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (replays != NULL, NULL);
  g_return_val_if_fail (report_source != NULL, NULL);

  GkStoreWorker *self = g_new (GkStoreWorker, 1);

  *self = (GkStoreWorker) {
    .jobs = g_async_queue_new_full (g_free),
    .reports = g_async_queue_new_full ((GDestroyNotify) gk_report_free),
    .report_source = report_source,
    .writer = gk_store_writer_new (path),
    .next_check_us = g_get_monotonic_time () + FIRST_CHECK_US,
    .replays = replays,
    .replay_queue = gk_replay_queue_new (replays),
    .backup_path = gk_backup_get_path (path),
    .backup_is_postponed = TRUE,
  };
  self->thread = g_thread_new ("store", work, self);
  return self;
}

void
gk_store_worker_free (GkStoreWorker *self)
{
  gk_store_worker_send (self, (GkJob) { GK_JOB_STOP });
  g_thread_join (self->thread);
  g_async_queue_unref (self->jobs);
  g_async_queue_unref (self->reports);
  gk_store_writer_free (self->writer);
  gk_replay_queue_free (self->replay_queue);
  g_clear_error (&self->replay_error);
  g_clear_error (&self->write_error);
  g_clear_error (&self->backup_error);
  g_free (self->backup_path);
  g_free (self);
}

void
gk_store_worker_send (GkStoreWorker *self, GkJob job)
{
  g_async_queue_push (self->jobs, g_memdup2 (&job, sizeof job));
}

GkReport *
gk_store_worker_take_report (GkStoreWorker *self, gboolean wait)
{
  return wait ? g_async_queue_pop (self->reports) : g_async_queue_try_pop (self->reports);
}

void
gk_report_free (GkReport *self)
{
  g_clear_error (&self->write_error);
  g_clear_error (&self->backup_error);
  g_clear_error (&self->replay_error);
  g_clear_pointer (&self->overview, gk_overview_free);
  g_free (self);
}
