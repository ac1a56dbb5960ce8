#include "model/gk-store-saves.h"

#include "model/gk-store-private.h"

typedef struct
{
  GkRecord *record;
  int serial;
} Autosave;

void
gk_record_free (GkRecord *record)
{
  g_free (record->run);
  g_free (record->snapshot);
  g_free (record);
}

/* The medals, and how far the user has been. */
static gboolean
write_progress (GkStore *self, const GkRecord *record, GError **error)
{
  for (int i = 0; i < GK_MAX_MEDAL_LEVELS; i++)
    if (record->status.medals[i] != 0 &&
        !gk_store_run (self, error,
                       "INSERT INTO medals VALUES (?, ?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET medals = medals | excluded.medals",
                       "isii", record->user, record->game, i + 1, record->status.medals[i]))
      return FALSE;
  return gk_store_run (self, error,
                       "INSERT INTO furthest VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET level = "
                       "max(level, excluded.level)",
                       "isi", record->user, record->game, record->status.level);
}

static int
next_serial (GkStore *self)
{
  return g_atomic_int_add (&self->save_serial, 1) + 1;
}

static gboolean
write_save (GkStore *self, const GkRecord *record, int serial, GError **error)
{
  gboolean ok = gk_store_begin (self, error);

  if (ok && serial == g_atomic_int_get (&self->save_serial))
    ok = gk_store_run (self, error, "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?)",
                       "issilis", record->user, record->game, record->run, record->status.level,
                       record->played_ms, record->speed, record->snapshot) &&
         write_progress (self, record, error);
  return gk_store_end (self, ok, error);
}

gboolean
gk_store_save (GkStore *self, const GkRecord *record, GError **error)
{
  return write_save (self, record, next_serial (self), error);
}

static void
free_autosave (gpointer data)
{
  Autosave *autosave = data;

  gk_record_free (autosave->record);
  g_free (autosave);
}

static void
save_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  Autosave *autosave = data;
  GError *error = NULL;

  if (write_save (store, autosave->record, autosave->serial, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
gk_store_save_async (GkStore *self, GkRecord *record, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  Autosave *autosave = g_new (Autosave, 1);

  *autosave = (Autosave){ record, next_serial (self) };
  g_task_set_task_data (task, autosave, free_autosave);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
gk_store_save_finish (GkStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

int
gk_store_get_saved_level (GkStore *self, int user, const char *game)
{
  int level = 0;

  gk_store_query (self, gk_store_read_int, &level, NULL,
                  "SELECT level FROM saves WHERE user = ? AND game = ?", "is", user, game);
  return level;
}

static void
read_save (sqlite3_stmt *row, gpointer data)
{
  GkRecord *record = data;

  record->run = gk_store_dup_column (row, 0);
  record->played_ms = sqlite3_column_int64 (row, 1);
  record->snapshot = gk_store_dup_column (row, 2);
  record->speed = sqlite3_column_int (row, 3);
}

GkRecord *
gk_store_load (GkStore *self, int user, const char *game, GError **error)
{
  g_autoptr (GkRecord) record = g_new0 (GkRecord, 1);

  gk_store_query (self, read_save, record, error,
                  "SELECT run, played_ms, snapshot, speed FROM saves WHERE user = ? AND game = ?",
                  "is", user, game);
  return record->run != NULL ? g_steal_pointer (&record) : NULL;
}

static gboolean
write_score (GkStore *self, const GkRecord *record, GError **error)
{
  static const char *const outcomes[] = {
    [GK_PLAYING] = "abandoned", [GK_WON] = "won", [GK_LOST] = "lost"
  };
  const GkStatus *status = &record->status;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, status->seed);

  return gk_store_run (
           self, error,
           "INSERT INTO scores (run, user, board, points, level, character, ended_at,"
           "  seed, played_ms, outcome, cause, kit, continues, speed, ranked) "
           "VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, 0, ?, ?) "
           "ON CONFLICT DO UPDATE SET points = excluded.points, level = excluded.level,"
           "  character = excluded.character, ended_at = excluded.ended_at,"
           "  outcome = excluded.outcome, cause = excluded.cause,"
           "  speed = excluded.speed, ranked = excluded.ranked "
           "WHERE excluded.points > points",
           "sisiislssssii", record->run, record->user, record->board, status->score, status->level,
           record->character->id, g_get_real_time () / G_USEC_PER_SEC, seed,
           outcomes[status->outcome], status->cause != NULL ? status->cause->id : NULL,
           status->kit != NULL ? status->kit->id : NULL, record->speed, record->ranked) &&
         gk_store_run (self, error,
                       "UPDATE scores SET user = ?, played_ms = ?, continues = ? WHERE run = ?",
                       "ilis", record->user, record->played_ms, status->continues, record->run);
}

gboolean
gk_store_end_run (GkStore *self, const GkRecord *record, GError **error)
{
  /* A run that was given up before it scored anything is not worth a row. */
  gboolean counts = record->status.score > 0 || record->status.outcome != GK_PLAYING;
  gboolean ok;

  next_serial (self);
  ok = gk_store_begin (self, error) && (!counts || write_score (self, record, error)) &&
       write_progress (self, record, error) &&
       gk_store_run (self, error, "DELETE FROM saves WHERE run = ?", "s", record->run);
  return gk_store_end (self, ok, error);
}
