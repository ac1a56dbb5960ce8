/* The main thread's access to users, scores, medals, saves and replays.
 *
 * A change appears in the overview at once, and a worker thread writes it. A query is answered
 * later, and sees all earlier changes. Both keep working when the disk fails.
 *
 * Property: "problem", a sentence that says what is not safely stored and why, or NULL.
 *
 * Signal: "reloaded", when the overview has been read again, for example after a write by another
 * process. */
#pragma once

#include "model/replay/gk-replay-folder.h"
#include "model/storage/gk-overview.h"

#define GK_TYPE_STORE (gk_store_get_type ())
G_DECLARE_FINAL_TYPE (GkStore, gk_store, GK, STORE, GObject)

/* The path of the user's database. The caller frees it. */
char *gk_store_get_default_path (void);

/* Opens the database at @path. Blocks until the first overview has been read. @games ends with
 * NULL, and is not copied. */
GkStore *gk_store_new (const char *path, const GkRules *const *games);
const char *gk_store_get_path (GkStore *self);
const GkRules *const *gk_store_get_games (GkStore *self);

/* The store owns the overview, and replaces it before each "reloaded". */
const GkOverview *gk_store_get_overview (GkStore *self);
const char *gk_store_get_problem (GkStore *self);

/* For reading replays on another thread. The store owns it, and does the writing. */
GkReplayFolder *gk_store_get_replays (GkStore *self);

/* Stars the replay of @run, so that it is kept for good, or takes the star away. */
void gk_store_set_star (GkStore *self, const char *run, gboolean star);

/* Queues @change for writing. Takes ownership of its data. */
void gk_store_change (GkStore *self, GkChange change);

/* Reads the overview again now, rather than when the worker next notices a change to the file. */
void gk_store_reload (GkStore *self);

/* Removes the overview's notice, after the user has seen it. */
void gk_store_dismiss_notice (GkStore *self);

/* Call this before showing that something is saved. If any change is not written yet, it sets
 * "problem". */
void gk_store_report_delay (GkStore *self);

/* Receives either an @answer, which is valid only during the call, or an @error. */
typedef void (*GkAnswerFunc) (gpointer owner, gpointer answer, const GError *error);

/* Runs a query on the worker thread, and then calls @answered with the GObject @owner. The call is
 * skipped if @owner has been destroyed, or has made a newer query with the same callback. */
void gk_store_query (GkStore *self,
                     const GkQueryKind *kind,
                     GkQuery query,
                     GkAnswerFunc answered,
                     gpointer owner);

/* The functions below block on the disk, so do not call them while a window is open. */

/* Waits until every queued change and query has been attempted. */
void gk_store_wait (GkStore *self);

/* Like gk_store_wait(), but also retries failed writes and updates the backup. */
void gk_store_flush (GkStore *self);

/* For quitting: makes the deletion of users and their replays permanent, and flushes. */
void gk_store_finish (GkStore *self);
