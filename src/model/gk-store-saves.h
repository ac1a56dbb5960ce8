/* Writing a run to the store: as a save while it lasts, and as a score when it ends. */
#pragma once

#include "core/gk-rules.h"
#include "model/gk-player.h"
#include "model/gk-store.h"

/* A run at one moment. It is a reference-counted box, and never changes once it has been shared. */
typedef struct
{
  char *run; /* stays the same through saves and checkpoints */
  int user;
  const char *game;
  const char *board;
  const GkEntry *character;
  GkPlayer friend;
  gint64 played_ms;
  gint64 ended_at; /* Unix time, or 0 for a run that goes on */
  int speed;       /* the slowest that it has been played at, in percent */
  gboolean ranked; /* fit for the top 10 */
  GkStatus status;
  char *snapshot;
} GkRecord;

void gk_record_unref (GkRecord *record);

/* Keeps the medals won so far, and the run's save. For a run that has ended it enters the score and
 * deletes the save instead, all or nothing. A run has one score, which keeps its best ending and
 * belongs to the user of its latest record. */
gboolean gk_store_write (GkStore *self, const GkRecord *record, GError **error);

/* Does the same on a worker, unless a later write gets there first. Finishing returns @record. */
void
gk_store_write_async (GkStore *self, GkRecord *record, GAsyncReadyCallback callback, gpointer data);
GkRecord *gk_store_write_finish (GkStore *self, GAsyncResult *result, GError **error);

/* The level of the user's saved run, or 0 if there is none. Should two processes have left one
 * each, these see the later until that has ended. */
int gk_store_get_saved_level (GkStore *self, int user, const char *game);

/* A record without a status, board or character. NULL with no error if there is none. */
GkRecord *gk_store_load (GkStore *self, int user, const char *game, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkRecord, gk_record_unref)
