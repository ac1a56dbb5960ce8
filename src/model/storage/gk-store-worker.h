/* The thread that owns the database.
 *
 * It runs jobs from one queue, in order, and sends back reports. It also writes the replays,
 * retries failed writes and updates the backup without being asked. */
#pragma once

#include "model/replay/gk-replay-folder.h"
#include "model/storage/gk-overview.h"

/* What a job asks the worker to do. */
typedef enum
{
  GK_JOB_CHANGE,
  GK_JOB_QUERY,
  GK_JOB_STAR,
  GK_JOB_OVERVIEW, /* adds an overview to the report */
  GK_JOB_FLUSH,    /* retries failed writes now, and updates the backup */
  GK_JOB_WAKE,     /* this and the next are internal to the worker */
  GK_JOB_STOP,
} GkJobKind;

/* A query and its result. The worker sets only `answer` or `error`. */
typedef struct
{
  const GkQueryKind *kind;
  GkQuery query;
  gpointer answer;
  GError *error;
} GkQueryJob;

/* A request to the worker. */
typedef struct
{
  GkJobKind kind;
  int serial;
  GkChange *change;      /* the worker takes ownership */
  GkQueryJob *query_job; /* must stay valid until a report covers this serial */
  char *run;             /* whose star is set to `star`. The worker takes ownership */
  gboolean star;
} GkJob;

/* The worker's status after a batch of jobs. */
typedef struct
{
  int serial;           /* every job up to this one is done, or is a change that will be retried */
  GError *write_error;  /* why the file can't be written, or NULL */
  GError *backup_error; /* why the backup is out of date, or NULL */
  GError *replay_error; /* why a replay or its star can't be written, or NULL */
  GkOverview *overview; /* NULL unless requested, or the file was changed externally */
} GkReport;

/* The worker thread and its queues. */
typedef struct GkStoreWorker GkStoreWorker;

/* Starts the thread. @report_source is made ready whenever there is a new report. @replays must
 * outlive the worker. */
GkStoreWorker *
gk_store_worker_new (const char *path, GkReplayFolder *replays, GSource *report_source);

/* Waits for the queued jobs, and stops the thread. */
void gk_store_worker_free (GkStoreWorker *self);

void gk_store_worker_send (GkStoreWorker *self, GkJob job);

/* Removes the oldest report, which the caller then owns. If there is none, blocks if @wait is TRUE,
 * and otherwise returns NULL. */
GkReport *gk_store_worker_take_report (GkStoreWorker *self, gboolean wait);

void gk_report_free (GkReport *self);
