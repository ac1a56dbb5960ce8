/* Writing a run to the store: as a save while it lasts, and as a score when it ends. */
#pragma once

#include "core/gk-rules.h"
#include "model/gk-store.h"

/* A run at one moment. */
typedef struct
{
  char *run; /* stays the same through saves and checkpoints */
  int user;
  const char *game;
  const char *board;
  const GkEntry *character;
  gint64 played_ms;
  int speed;       /* the slowest that it has been played at, in percent */
  gboolean ranked; /* fit for the top 10 */
  GkStatus status;
  char *snapshot;
} GkRecord;

void gk_record_free (GkRecord *record);

/* Replaces the user's save for the game, and keeps the medals won so far. */
gboolean gk_store_save (GkStore *self, const GkRecord *record, GError **error);

/* Does the same on a worker, unless a later write gets there first. Takes over @record. */
void
gk_store_save_async (GkStore *self, GkRecord *record, GAsyncReadyCallback callback, gpointer data);
gboolean gk_store_save_finish (GkStore *self, GAsyncResult *result, GError **error);

/* The level of the user's saved run, or 0 if there is none. */
int gk_store_get_saved_level (GkStore *self, int user, const char *game);

/* A record with the saved run's id, time, speed and snapshot only. NULL with no error if there is
 * none. */
GkRecord *gk_store_load (GkStore *self, int user, const char *game, GError **error);

/* Enters the score and medals, and deletes the run's save, all or nothing. A run has one row,
 * which keeps its best ending and belongs to the user of its latest record. */
gboolean gk_store_end_run (GkStore *self, const GkRecord *record, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkRecord, gk_record_free)
