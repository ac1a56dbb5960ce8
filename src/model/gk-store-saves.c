#include "model/gk-store-saves.h"

#include "core/gk-save.h"
#include "model/gk-store-private.h"
#include "model/gk-store-users.h"

#define LATEST_SAVE "FROM saves WHERE user = ?1 AND game = ?2 ORDER BY id DESC LIMIT 1"

typedef struct
{
  GkRecord *record;
  int serial;
} Autosave;

static void
clear_record (gpointer data)
{
  GkRecord *record = data;

  g_free (record->run);
  g_free (record->snapshot);
  gk_player_clear (&record->friend);
}

void
gk_record_unref (GkRecord *record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

/* The medals, and how far the user has been. */
static gboolean
write_progress (GkStore *self, const GkRecord *record, int user, GError **error)
{
  for (int i = 0; i < GK_MAX_MEDAL_LEVELS; i++)
    if (record->status.medals[i] != 0 &&
        !gk_store_run (self, error,
                       "INSERT INTO medals VALUES (?, ?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET medals = medals | excluded.medals",
                       "isii", user, record->game, i + 1, record->status.medals[i]))
      return FALSE;
  return gk_store_run (self, error,
                       "INSERT INTO furthest VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET level = "
                       "max(level, excluded.level)",
                       "isi", user, record->game, record->status.level);
}

static const char *
get_friend_character (const GkRecord *record)
{
  return record->friend.character != NULL ? record->friend.character->id : NULL;
}

/* A run that has ended in another process is not brought back to life. */
static gboolean
write_save (GkStore *self, const GkRecord *record, int user, GError **error)
{
  return gk_store_run (
    self, error,
    "INSERT OR REPLACE INTO saves SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?9, ?10 "
    "WHERE NOT EXISTS (SELECT 1 FROM scores WHERE run = ?1 AND continues >= ?8)",
    "sisilisiss", record->run, user, record->game, record->status.level, record->played_ms,
    record->speed, record->snapshot, record->status.continues, record->friend.name,
    get_friend_character (record));
}

static gboolean
write_score (GkStore *self, const GkRecord *record, int user, GError **error)
{
  static const char *const outcomes[] = {
    [GK_PLAYING] = "abandoned", [GK_WON] = "won", [GK_LOST] = "lost"
  };
  const GkStatus *status = &record->status;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, status->seed);

  /* A run that was given up before it scored anything is not worth a row. */
  if (status->score <= 0 && status->outcome == GK_PLAYING)
    return TRUE;
  return gk_store_run (self, error,
                       "INSERT INTO scores (run, user, board, points, level, character, ended_at,"
                       "  seed, played_ms, outcome, cause, kit, continues, speed, ranked,"
                       "  friend, friend_character) "
                       "VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, 0, ?, ?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET points = excluded.points, level = excluded.level,"
                       "  character = excluded.character, ended_at = excluded.ended_at,"
                       "  outcome = excluded.outcome, cause = excluded.cause,"
                       "  speed = excluded.speed, ranked = excluded.ranked "
                       "WHERE excluded.points > points",
                       "sisiislssssiiss", record->run, user, record->board, status->score,
                       status->level, record->character->id, record->ended_at, seed,
                       outcomes[status->outcome], status->cause != NULL ? status->cause->id : NULL,
                       status->kit != NULL ? status->kit->id : NULL, record->speed, record->ranked,
                       record->friend.name, get_friend_character (record)) &&
         gk_store_run (self, error,
                       "UPDATE scores SET user = ?, played_ms = ?, continues = ? WHERE run = ?",
                       "ilis", user, record->played_ms, status->continues, record->run);
}

static gboolean
write_rows (GkStore *self, const GkRecord *record, GError **error)
{
  /* The run of a user who has been deleted meanwhile is the guest's. */
  int user = GK_GUEST;

  if (!gk_store_query (self, gk_store_read_int, &user, error, "SELECT id FROM users WHERE id = ?",
                       "i", record->user) ||
      !write_progress (self, record, user, error))
    return FALSE;
  if (record->ended_at == 0)
    return write_save (self, record, user, error);
  return write_score (self, record, user, error) &&
         gk_store_run (self, error, "DELETE FROM saves WHERE run = ?", "s", record->run);
}

static int
next_serial (GkStore *self)
{
  return g_atomic_int_add (&self->save_serial, 1) + 1;
}

static gboolean
write_unless_stale (GkStore *self, const GkRecord *record, int serial, GError **error)
{
  gboolean ok = gk_store_begin (self, error);

  if (ok && serial == g_atomic_int_get (&self->save_serial))
    ok = write_rows (self, record, error);
  return gk_store_end (self, ok, error);
}

gboolean
gk_store_write (GkStore *self, const GkRecord *record, GError **error)
{
  return write_unless_stale (self, record, next_serial (self), error);
}

static void
free_autosave (gpointer data)
{
  Autosave *autosave = data;

  gk_record_unref (autosave->record);
  g_free (autosave);
}

static void
write_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  Autosave *autosave = data;
  GError *error = NULL;

  if (write_unless_stale (store, autosave->record, autosave->serial, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
gk_store_write_async (GkStore *self, GkRecord *record, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  Autosave *autosave = g_new (Autosave, 1);

  *autosave = (Autosave) { g_atomic_rc_box_acquire (record), next_serial (self) };
  g_task_set_task_data (task, autosave, free_autosave);
  g_task_run_in_thread (task, write_in_thread);
}

GkRecord *
gk_store_write_finish (GkStore *self, GAsyncResult *result, GError **error)
{
  const Autosave *autosave = g_task_get_task_data (G_TASK (result));

  g_task_propagate_boolean (G_TASK (result), error);
  return autosave->record;
}

int
gk_store_get_saved_level (GkStore *self, int user, const char *game)
{
  int level = 0;

  gk_store_query (self, gk_store_read_int, &level, NULL, "SELECT max(level, 1) " LATEST_SAVE, "is",
                  user, game);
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
  gk_store_read_player (row, 4, &record->friend);
}

GkRecord *
gk_store_load (GkStore *self, int user, const char *game, GError **error)
{
  g_autoptr (GkRecord) record = g_atomic_rc_box_new0 (GkRecord);

  record->user = user;
  record->game = game;
  /* Of an oversized one, just enough for it to be refused as that. */
  gk_store_query (
    self, read_save, record, error,
    "SELECT run, played_ms, substr(snapshot, 1, ?3), speed, friend, friend_character " LATEST_SAVE,
    "isi", user, game, GK_MAX_SAVE_BYTES + 1);
  return record->run != NULL ? g_steal_pointer (&record) : NULL;
}
