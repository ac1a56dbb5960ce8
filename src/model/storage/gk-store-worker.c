#include "model/storage/gk-store-worker.h"

#include "model/storage/gk-backup.h"
#include "model/storage/gk-store-writer.h"

/* How often it tries again after a fault, and otherwise looks what has become of its files. */
#define CHECK_US ((gint64) 3 * G_USEC_PER_SEC)

/* The first backup, which is also the check for damage, keeps out of the way of the start. */
#define FIRST_CHECK_US 700000

struct GkStoreWorker
{
  GThread *thread;
  GAsyncQueue *jobs;
  GAsyncQueue *reports;
  GSource *reported;

  /* The rest is the thread's own. */
  GkStoreWriter *writer;
  int serial;
  gint64 next_check_us;
  GError *write_error;
  gboolean has_news;

  char *backup_path;
  GkBackup *backup; /* the one under way */
  int backup_serial;
  gboolean backup_is_stale;
  gboolean backup_is_due;  /* saves alone make it stale, but not due */
  gboolean backup_is_held; /* until the next check */
  GError *backup_error;
};

/* The jobs that are done together. */
typedef struct
{
  GPtrArray *readings;
  gboolean has_changes;
  gboolean wants_overview;
  gboolean is_flush;
  gboolean is_last;
} Round;

static void
take_job (GkStoreWorker *self, Round *round, const GkJob *job)
{
  self->serial = MAX (self->serial, job->serial);
  round->wants_overview |= job->kind == GK_JOB_OVERVIEW;
  round->is_flush |= job->kind == GK_JOB_FLUSH;
  round->is_last |= job->kind == GK_JOB_STOP;
  if (job->kind == GK_JOB_QUERY)
    g_ptr_array_add (round->readings, job->reading);
  if (job->kind != GK_JOB_CHANGE)
    return;
  round->has_changes = self->backup_is_stale = TRUE;
  self->backup_is_due |= !gk_change_is_save (job->change);
  job->change->serial = job->serial;
  gk_store_writer_add (self->writer, job->change);
}

/* Waits for the first, but not past the next check. */
static void
take_jobs (GkStoreWorker *self, Round *round)
{
  gint64 patience_us = MAX (self->next_check_us - g_get_monotonic_time (), 0);

  for (GkJob *job = g_async_queue_timeout_pop (self->jobs, patience_us); job != NULL;
       job = g_async_queue_try_pop (self->jobs))
    {
      take_job (self, round, job);
      g_free (job);
    }
}

static void
write_changes (GkStoreWorker *self)
{
  gboolean has_news = FALSE;

  g_clear_error (&self->write_error);
  gk_store_writer_write (self->writer, &has_news, &self->write_error);
  self->has_news |= has_news;
  self->backup_is_due |= has_news;
}

static void
start_over (GkStoreWorker *self)
{
  gk_store_writer_distrust_file (self->writer);
  write_changes (self);
}

static GkDatabase *
get_readable (GkStoreWorker *self)
{
  GkDatabase *file = gk_store_writer_get_file (self->writer);

  return file != NULL ? file : gk_store_writer_get_stand_in (self->writer);
}

static void
answer (GkStoreWorker *self, GkReading *reading)
{
  reading->answer = gk_database_read (get_readable (self), reading->kind, &reading->query, NULL);
  if (reading->answer != NULL)
    return;
  start_over (self);
  reading->answer =
    gk_database_read (get_readable (self), reading->kind, &reading->query, &reading->error);
}

/* The window can't do without one, so the stand-in is the last resort. */
static GkOverview *
read_overview (GkStoreWorker *self)
{
  GkReading reading = { &gk_query_overview };

  answer (self, &reading);
  g_clear_error (&reading.error);
  self->has_news = FALSE;
  return reading.answer != NULL ? reading.answer
                                : gk_database_read (gk_store_writer_get_stand_in (self->writer),
                                                    &gk_query_overview, NULL, NULL);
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
  self->backup = gk_backup_start (file, self->backup_path, wake, self);
}

static void
take_backup_result (GkStoreWorker *self)
{
  g_clear_error (&self->backup_error);
  if (gk_backup_finish (g_steal_pointer (&self->backup), &self->backup_error))
    gk_store_writer_note_backup (self->writer, self->backup_serial);
  else
    self->backup_is_due = self->backup_is_held = TRUE;
}

/* Damage that it has found is repaired, and the backup is then made again. */
static void
finish_backup (GkStoreWorker *self)
{
  if (self->backup == NULL)
    return;
  take_backup_result (self);
  if (!gk_error_is_damage (self->backup_error))
    return;
  start_over (self);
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
send_report (GkStoreWorker *self, const Round *round)
{
  GkOverview *overview = round->wants_overview || self->has_news ? read_overview (self) : NULL;
  GkReport *report = g_new (GkReport, 1);

  *report = (GkReport) { self->serial, copy_error (self->write_error),
                         copy_error (self->backup_error), overview };
  g_async_queue_push (self->reports, report);
  g_source_set_ready_time (self->reported, 0);
}

static void
do_round (GkStoreWorker *self, const Round *round)
{
  gboolean is_check = round->is_flush || g_get_monotonic_time () >= self->next_check_us;
  /* Queries don't wait for another try at a file that has just failed. */
  gboolean writes = is_check || round->has_changes || self->write_error == NULL;

  if (is_check)
    {
      self->next_check_us = g_get_monotonic_time () + CHECK_US;
      self->backup_is_held = FALSE;
      self->backup_is_due |=
        self->backup == NULL && !g_file_test (self->backup_path, G_FILE_TEST_EXISTS);
    }
  if (writes)
    write_changes (self);
  if (round->is_flush)
    flush_backup (self);
  else if (self->backup != NULL && gk_backup_is_done (self->backup))
    finish_backup (self);
  for (guint i = 0; i < round->readings->len; i++)
    answer (self, round->readings->pdata[i]);
  send_report (self, round);
  if (self->backup_is_due && !self->backup_is_held && !round->is_last)
    start_backup (self);
}

static gpointer
work (gpointer data)
{
  GkStoreWorker *self = data;

  for (gboolean stops = FALSE; !stops;)
    {
      g_autoptr (GPtrArray) readings = g_ptr_array_new ();
      Round round = { readings };

      take_jobs (self, &round);
      do_round (self, &round);
      stops = round.is_last;
    }
  finish_backup (self);
  return NULL;
}

GkStoreWorker *
gk_store_worker_new (const char *path, GSource *reported)
{
  GkStoreWorker *self = g_new (GkStoreWorker, 1);

  *self = (GkStoreWorker) {
    .jobs = g_async_queue_new_full (g_free),
    .reports = g_async_queue_new_full ((GDestroyNotify) gk_report_free),
    .reported = reported,
    .writer = gk_store_writer_new (path),
    .next_check_us = g_get_monotonic_time () + FIRST_CHECK_US,
    .backup_path = gk_backup_get_path (path),
    .backup_is_held = TRUE,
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
  g_clear_pointer (&self->overview, gk_overview_free);
  g_free (self);
}
