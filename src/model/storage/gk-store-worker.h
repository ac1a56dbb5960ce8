/* The thread that owns the database. It takes jobs from one queue, in order, and sends reports
 * back. By itself it tries again after a fault, and renews the backup. */
#pragma once

#include "model/storage/gk-overview.h"

typedef enum
{
  GK_JOB_CHANGE,
  GK_JOB_QUERY,
  GK_JOB_OVERVIEW, /* puts one in the report */
  GK_JOB_FLUSH,    /* tries again now, and brings the backup up to date */
  GK_JOB_WAKE,     /* these two are the worker's own */
  GK_JOB_STOP,
} GkJobKind;

/* The worker fills in the answer or the error, and touches nothing else. */
typedef struct
{
  const GkQueryKind *kind;
  GkQuery query;
  gpointer answer;
  GError *error;
} GkReading;

typedef struct
{
  GkJobKind kind;
  int serial;
  GkChange *change;   /* taken over */
  GkReading *reading; /* lent until a report has its serial */
} GkJob;

typedef struct
{
  int serial; /* every job up to this one is done, or is a change that waits to be tried again */
  GError *write_error;  /* why there are such changes, or why there would be */
  GError *backup_error; /* why the backup is out of date */
  GkOverview *overview; /* if it was asked for, or the file has news; or else NULL */
} GkReport;

typedef struct GkStoreWorker GkStoreWorker;

/* @reported is made ready with each report. */
GkStoreWorker *gk_store_worker_new (const char *path, GSource *reported);

/* Waits for the jobs that have been sent. */
void gk_store_worker_free (GkStoreWorker *self);

void gk_store_worker_send (GkStoreWorker *self, GkJob job);

/* The oldest report. Unless it is to @wait, NULL if there is none. */
GkReport *gk_store_worker_take_report (GkStoreWorker *self, gboolean wait);

void gk_report_free (GkReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkReport, gk_report_free)
