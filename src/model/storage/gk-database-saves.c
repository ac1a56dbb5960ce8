#include "model/storage/gk-database-saves.h"

#include "core/gk-save.h"
#include "model/storage/gk-database-legs.h"
#include "model/storage/gk-database-private.h"
#include "model/storage/gk-database-trophies.h"
#include "model/storage/gk-database-unsent.h"

/* Writes the medals, and the furthest level that the user has reached. */
static gboolean
write_progress (GkDatabase *self, const GkRecord *record, GError **error)
{
  for (int i = 0; i < GK_MAX_MEDAL_LEVELS; i++)
    if (record->medals[i] != 0 &&
        !gk_database_run (self, error,
                          "INSERT INTO medals VALUES (?, ?, ?, ?) "
                          "ON CONFLICT DO UPDATE SET medals = medals | excluded.medals",
                          "isii", record->user, record->game, i + 1, record->medals[i]))
      return FALSE;
  return gk_database_run (self, error,
                          "INSERT INTO furthest VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET level = "
                          "max(level, excluded.level)",
                          "isi", record->user, record->game, record->status.level);
}

static const char *
get_friend_character (const GkRecord *record)
{
  return record->friend.character != NULL ? record->friend.character->id : NULL;
}

/* Does not write the save if the run has already ended in another process, or if another run is the
 * user's try at its leg. */
static gboolean
write_save (GkDatabase *self, const GkRecord *record, GError **error)
{
  return gk_database_run (
    self, error,
    "INSERT OR REPLACE INTO saves SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?9, ?10, ?11 "
    "WHERE NOT EXISTS (SELECT 1 FROM scores WHERE run = ?1 AND continues >= ?8) "
    "AND (NOT ?11 OR EXISTS (SELECT 1 FROM legs WHERE run = ?1 AND outcome = 'playing'))",
    "sisilisissi", record->run, record->user, record->game, record->status.level, record->played_ms,
    record->speed, record->snapshot, record->restarts, record->friend.name,
    get_friend_character (record), record->day);
}

static gboolean
write_score (GkDatabase *self, const GkRecord *record, GError **error)
{
  static const char *const outcomes[] = {
    [GK_PLAYING] = "abandoned", [GK_WON] = "won", [GK_LOST] = "lost"
  };
  const GkStatus *status = &record->status;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, record->seed);

  if (!gk_record_earns_score (record))
    return TRUE;
  return gk_database_run (
           self, error,
           "INSERT INTO scores (run, user, board, points, level, character, ended_at,"
           "  seed, played_ms, outcome, cause, kit, continues, speed, ranked,"
           "  friend, friend_character, rules_version, tier) "
           "VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?) "
           "ON CONFLICT DO UPDATE SET points = excluded.points, level = excluded.level,"
           "  character = excluded.character, ended_at = excluded.ended_at,"
           "  outcome = excluded.outcome, cause = excluded.cause,"
           "  speed = excluded.speed, ranked = excluded.ranked "
           "WHERE excluded.points > points",
           "sisiislssssiissii", record->run, record->user, record->board, status->score,
           status->level, record->character->id, record->ended_at, seed, outcomes[status->outcome],
           status->cause != NULL ? status->cause->id : NULL,
           record->pick != NULL ? record->pick->id : NULL, record->speed, record->ranked,
           record->friend.name, get_friend_character (record), record->rules_version,
           record->tier) &&
         gk_database_run (self, error,
                          "UPDATE scores SET user = ?, played_ms = ?, continues = ? WHERE run = ?",
                          "ilis", record->user, record->played_ms, record->restarts, record->run) &&
         (!record->is_hosted || gk_database_add_unsent_result (self, record, error));
}

/* A leg of the Daily Heist counts only there. */
static gboolean
write_results (GkDatabase *self, const GkRecord *record, GError **error)
{
  if (record->day != GK_NO_DAY)
    return gk_database_write_leg (self, record, error);
  return write_progress (self, record, error) && gk_database_write_trophies (self, record, error) &&
         (record->ended_at == 0 || write_score (self, record, error));
}

gboolean
gk_database_write_record (GkDatabase *self, const GkRecord *record, GError **error)
{
  if (!write_results (self, record, error))
    return FALSE;
  if (record->ended_at == 0)
    return record->snapshot == NULL || write_save (self, record, error);
  return gk_database_run (self, error, "DELETE FROM saves WHERE run = ?", "s", record->run);
}

static void
read_save (sqlite3_stmt *row, gpointer saves)
{
  GkRecord *record = g_atomic_rc_box_new0 (GkRecord);

  record->run = gk_database_dup_column (row, 0);
  record->user = sqlite3_column_int (row, 1);
  record->game = g_intern_string ((const char *) sqlite3_column_text (row, 2));
  record->status.level = sqlite3_column_int (row, 3);
  record->played_ms = sqlite3_column_int64 (row, 4);
  record->speed = sqlite3_column_int (row, 5);
  record->snapshot = gk_database_dup_column (row, 6);
  gk_database_read_player (row, 7, &record->friend);
  record->day = sqlite3_column_int (row, 9);
  g_ptr_array_add (saves, record);
}

gboolean
gk_database_list_saves (GkDatabase *self, GPtrArray *saves, GError **error)
{
  /* Read at most one byte over the size limit, which is enough for an oversized save to be
   * rejected. */
  return gk_database_query (
    self, read_save, saves, error,
    "SELECT run, user, game, max(level, 1), played_ms, speed,"
    "  substr(snapshot, 1, ?), friend, friend_character, day FROM saves ORDER BY id",
    "i", GK_MAX_SAVE_BYTES + 1);
}

gboolean
gk_database_drop_saves (GkDatabase *self, GError **error)
{
  return gk_database_run (self, error, "DELETE FROM saves", "");
}
