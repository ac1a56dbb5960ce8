/* Users, scores, medals and saves, for the main thread. A change shows in the overview at once, and
 * a worker writes it. A query is answered later, after the changes that came before it. All of this
 * goes on whatever is wrong with the disk.
 *
 * Property: "problem", a sentence that says what is not safely stored and why, or NULL.
 * Signal: "reloaded", when the store has turned out to hold something other than was known. */
#pragma once

#include "model/storage/gk-overview.h"

#define GK_TYPE_STORE (gk_store_get_type ())
G_DECLARE_FINAL_TYPE (GkStore, gk_store, GK, STORE, GObject)

char *gk_store_get_default_path (void);

/* Waits for the first overview. */
GkStore *gk_store_new (const char *path);

const GkOverview *gk_store_get_overview (GkStore *self);
const char *gk_store_get_problem (GkStore *self);

/* Takes over what @change points to. */
void gk_store_change (GkStore *self, GkChange change);

/* The user has been shown the overview's notice. */
void gk_store_dismiss_notice (GkStore *self);

/* Something is about to be shown as done. If it is not written yet, that becomes the problem. */
void gk_store_report_delay (GkStore *self);

/* Has an @answer, which lasts for the call, or else an @error. */
typedef void (*GkAnswerFunc) (gpointer owner, gpointer answer, const GError *error);

/* Calls @answered with the object @owner, unless that has gone or has asked for the same call
 * again. */
void gk_store_query (GkStore *self,
                     const GkQueryKind *kind,
                     GkQuery query,
                     GkAnswerFunc answered,
                     gpointer owner);

/* These wait for the disk, so they are not for a time when a window is open. The first waits until
 * all that has been asked has been tried. The second also tries again whatever has failed, and
 * brings the backup up to date. The third is for quitting: it first makes deletions final. */
void gk_store_wait (GkStore *self);
void gk_store_flush (GkStore *self);
void gk_store_finish (GkStore *self);
