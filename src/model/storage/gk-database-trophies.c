#include "model/storage/gk-database-trophies.h"

#include "model/storage/gk-database-private.h"
#include "model/storage/gk-user.h"

/* The columns of read_cabinet()'s rows, each of which is a mark or a score. */
enum
{
  COLUMN_TIME,
  COLUMN_TROPHY, /* NULL in a score */
  COLUMN_MARK,
  COLUMN_BOARD,
  COLUMN_LEVEL,
  COLUMN_POINTS,
  COLUMN_WON,
  COLUMN_RESTARTS,
  COLUMN_TIER,
  COLUMN_PICK,
};

typedef struct
{
  const GkRules *rules;
  GkCabinet *cabinet;
} Reading;

static gboolean
write_marks (GkDatabase *self, const GkRecord *record, int index, GError **error)
{
  const GkRules *rules = record->trophies.rules;

  for (int mark = 0; mark < GK_MAX_MARKS; mark++)
    if ((record->trophies.progress[index] >> mark & 1) != 0 &&
        !gk_database_run (self, error,
                          "INSERT OR IGNORE INTO trophies VALUES (?, ?, ?, ?, ?, unixepoch())",
                          "issis", record->user, rules->id, gk_trophy_get (rules, index)->entry.id,
                          mark, record->run))
      return FALSE;
  return TRUE;
}

gboolean
gk_database_write_trophies (GkDatabase *self, const GkRecord *record, GError **error)
{
  if (record->trophies.rules == NULL)
    return TRUE;
  for (int i = 0; i < gk_trophy_count (record->trophies.rules); i++)
    if (!write_marks (self, record, i, error))
      return FALSE;
  /* A guest's run that is given a name takes its marks with it. */
  return record->user == GK_GUEST ||
         gk_database_run (self, error, "DELETE FROM trophies WHERE user = ? AND run = ?", "is",
                          GK_GUEST, record->run);
}

static const char *
get_text (sqlite3_stmt *row, int column)
{
  return (const char *) sqlite3_column_text (row, column);
}

static void
add_progress (const Reading *reading, sqlite3_stmt *row, int index, int progress)
{
  GkCabinet *cabinet = reading->cabinet;

  if (!gk_trophy_is_earned (gk_trophy_get (reading->rules, index), cabinet->progress[index]))
    cabinet->earned_at[index] = sqlite3_column_int64 (row, COLUMN_TIME);
  cabinet->progress[index] |= progress;
}

/* A newer Gemkeep may have stored trophies that this one does not know. */
static void
read_mark (const Reading *reading, sqlite3_stmt *row)
{
  int index = gk_content_find (reading->rules->trophies, get_text (row, COLUMN_TROPHY));
  int mark = sqlite3_column_int (row, COLUMN_MARK);

  if (index >= 0 && mark >= 0 && mark < GK_MAX_MARKS)
    add_progress (reading, row, index, 1 << mark);
}

/* The value called @id of the option with @role: 0 if there is no such option, and -1 if it has no
 * such value. */
static int
find_value (const GkRules *rules, GkOptionRole role, const char *id)
{
  const GkOption *option = gk_rules_find_option (rules, role);

  return option != NULL ? gk_content_find (option->choices, id) : 0;
}

static void
read_score (const Reading *reading, sqlite3_stmt *row)
{
  int pick = find_value (reading->rules, GK_OPTION_PICK, get_text (row, COLUMN_PICK));
  GkRunFacts facts = {
    .level = sqlite3_column_int (row, COLUMN_LEVEL),
    .points = sqlite3_column_int (row, COLUMN_POINTS),
    .won = sqlite3_column_int (row, COLUMN_WON),
    .never_restarted = sqlite3_column_int (row, COLUMN_RESTARTS) == 0,
    .tier = sqlite3_column_int (row, COLUMN_TIER),
    .board = find_value (reading->rules, GK_OPTION_BOARD, get_text (row, COLUMN_BOARD)),
  };

  for (int i = 0; i < gk_trophy_count (reading->rules); i++)
    add_progress (reading, row, i,
                  gk_trophy_prove (gk_trophy_get (reading->rules, i), &facts, pick));
}

static void
read_row (sqlite3_stmt *row, gpointer reading)
{
  if (sqlite3_column_type (row, COLUMN_TROPHY) != SQLITE_NULL)
    read_mark (reading, row);
  else
    read_score (reading, row);
}

/* The rows come in the order that they happened, which dates each trophy. */
static gpointer
read_cabinet (GkDatabase *self, const GkQuery *query, GError **error)
{
  Reading reading = { gk_rules_get_solo (query->rules), g_new0 (GkCabinet, 1) };

  if (reading.rules->trophies != NULL)
    gk_database_query (
      self, read_row, &reading, error,
      "SELECT gained_at, trophy, mark, NULL, 0, 0, 0, 0, 0, NULL FROM trophies "
      "WHERE user = ?1 AND game = ?2 AND run IS NOT ?3 "
      "UNION ALL SELECT ended_at, NULL, 0, substr(board, instr(board, ':') + 1), level, points,"
      "  outcome = 'won', continues, tier, kit " GK_SQL_OWN_SCORES "AND ranked AND run IS NOT ?3 "
      "ORDER BY 1",
      "iss", query->user, reading.rules->id, query->run);
  return reading.cabinet;
}

const GkQueryKind gk_query_cabinet = { read_cabinet, g_free };
