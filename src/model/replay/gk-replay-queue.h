/* What is still to be written to the folder of replays. Whatever fails stays queued.
 *
 * Only the store's worker thread uses it. */
#pragma once

#include "model/replay/gk-replay-folder.h"
#include "model/storage/gk-record.h"

typedef struct GkReplayQueue GkReplayQueue;

GkReplayQueue *gk_replay_queue_new (GkReplayFolder *folder);
void gk_replay_queue_free (GkReplayQueue *self);

/* Queues the lines of @record. If it is an ending that gets no score, the replay is removed. */
void gk_replay_queue_add_record (GkReplayQueue *self, const GkRecord *record);

void gk_replay_queue_set_star (GkReplayQueue *self, const char *run, gboolean star);

/* Writes all that it can, and blocks until that is on the disk. Reports the first failure. */
gboolean gk_replay_queue_write (GkReplayQueue *self, GError **error);

/* Sets has_replay and is_starred in each GkScore of @scores. */
void gk_replay_queue_mark_scores (GkReplayQueue *self, GListModel *scores);
