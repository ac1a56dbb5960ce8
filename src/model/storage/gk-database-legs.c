#include "model/storage/gk-database-legs.h"

#include "model/storage/gk-characters.h"
#include "model/storage/gk-database-private.h"
#include "model/storage/gk-name.h"

#define PRACTISED "practised"

/* The columns that read_score() reads. */
#define SCORE_COLUMNS                                                                              \
  "run, coalesce(legs.user, -1), coalesce(visitor, name), legs.character, game, score, level,"     \
  "  speed, outcome"
#define N_SCORE_COLUMNS 9

static const char
  *const outcomes[] = { [GK_PLAYING] = "playing", [GK_WON] = "won", [GK_LOST] = "lost" };

gboolean
gk_database_write_leg (GkDatabase *self, const GkRecord *record, GError **error)
{
  const char *visitor = record->user == GK_NOBODY ? record->friend.name : NULL;
  g_autofree char *visitor_key = visitor != NULL ? gk_name_to_key (visitor) : NULL;

  return gk_database_run (self, error,
                          "UPDATE OR IGNORE legs SET user = ?1 WHERE day = ?2 "
                          "AND user = (SELECT user FROM legs WHERE run = ?3 AND user <> ?1)",
                          "iis", record->user, record->day, record->run) &&
         gk_database_run (
           self, error,
           "INSERT INTO legs VALUES (NULL, ?, ?, ?, nullif(?, -1), ?, ?, ?, ?, ?, ?, ?, ?, ?) "
           "ON CONFLICT (run) DO UPDATE SET character = excluded.character,"
           "  outcome = excluded.outcome, score = excluded.score, points = excluded.points,"
           "  level = excluded.level, speed = excluded.speed WHERE outcome = 'playing' "
           "ON CONFLICT DO NOTHING",
           "sisissssiiiii", record->run, record->day, record->game, record->user, visitor,
           visitor_key, record->character->id,
           record->is_practice ? PRACTISED : outcomes[record->status.outcome], record->status.score,
           record->leg_points, record->status.level, record->speed, record->rules_version);
}

static GkOutcome
read_outcome (sqlite3_stmt *row)
{
  const char *text = (const char *) sqlite3_column_text (row, N_SCORE_COLUMNS - 1);
  GkOutcome outcome = GK_LOST;

  while (outcome > GK_PLAYING && g_strcmp0 (text, outcomes[outcome]) != 0)
    outcome--;
  return outcome;
}

/* @list owns the result. */
static GkScore *
add_score (sqlite3_stmt *row, GListStore *list)
{
  g_autoptr (GkScore) score = g_object_new (GK_TYPE_SCORE, NULL);

  score->run = gk_database_dup_column (row, 0);
  score->user = sqlite3_column_int (row, 1);
  score->name = gk_database_dup_user_name (row, 2, score->user);
  score->character = gk_character_find ((const char *) sqlite3_column_text (row, 3));
  score->board = gk_database_dup_column (row, 4);
  score->points = sqlite3_column_int (row, 5);
  score->level = sqlite3_column_int (row, 6);
  score->speed = sqlite3_column_int (row, 7);
  score->won = read_outcome (row) == GK_WON;
  g_list_store_append (list, score);
  return score;
}

static void
read_score (sqlite3_stmt *row, gpointer list)
{
  add_score (row, list);
}

static gpointer
read_ended_legs (GkDatabase *self, const GkQuery *query, GError **error)
{
  g_autofree char *runs = gk_database_format_set (query->runs);
  GListStore *list = g_list_store_new (GK_TYPE_SCORE);

  gk_database_query (self, read_score, list, error,
                     "SELECT " SCORE_COLUMNS " FROM legs LEFT JOIN users ON users.id = user "
                     "WHERE run IN (SELECT value FROM json_each(?)) AND outcome <> 'playing'",
                     "s", runs);
  return list;
}

/* The rows come in the order of their attempts' ranks. */
static void
read_table_leg (sqlite3_stmt *row, gpointer data)
{
  GkHeist *heist = data;
  GkScore *score = add_score (row, heist->scores);
  GkLegResult leg = { read_outcome (row), sqlite3_column_int (row, N_SCORE_COLUMNS), score };
  GkAttempt *attempt =
    heist->table->len > 0 ? &g_array_index (heist->table, GkAttempt, heist->table->len - 1) : NULL;

  score->rank = sqlite3_column_int (row, N_SCORE_COLUMNS + 1);
  heist->n_attempts = sqlite3_column_int (row, N_SCORE_COLUMNS + 2);
  if (attempt == NULL || attempt->rank != score->rank)
    {
      g_array_append_val (
        heist->table,
        ((GkAttempt) { score->rank, score->user, score->name, score->character, .speed = 100,
                       .legs = g_array_new (FALSE, FALSE, sizeof leg) }));
      attempt = &g_array_index (heist->table, GkAttempt, heist->table->len - 1);
    }
  attempt->points += leg.points;
  attempt->speed = MIN (attempt->speed, score->speed);
  g_array_append_val (attempt->legs, leg);
}

/* Slowed attempts come last, and the earlier of two equal ones first. A visitor is left out if a
 * user of that name has all the same results, as after an import. */
static gboolean
read_table (GkDatabase *self, const GkQuery *query, GkHeist *heist, GError **error)
{
  return gk_database_query (
    self, read_table_leg, heist, error,
    "WITH ranks AS (SELECT user, visitor_key, count(*) OVER () AS total,"
    "    row_number() OVER (ORDER BY min(speed) < 100, sum(points) DESC, min(id)) AS rank"
    "  FROM legs WHERE day = ?1 AND outcome <> '" PRACTISED "' AND (user IS NOT 0 OR ?2 = 0)"
    "    AND (user IS NULL OR user NOT IN " GK_SQL_DELETED_USERS ") GROUP BY user, visitor_key"
    "  HAVING user IS NOT NULL OR EXISTS (SELECT game, score FROM legs AS sent"
    "      WHERE sent.day = ?1 AND sent.visitor_key = legs.visitor_key"
    "    EXCEPT SELECT game, score FROM users JOIN legs AS own ON own.user = users.id"
    "      WHERE own.day = ?1 AND name_key = legs.visitor_key AND own.user <> 0)) "
    "SELECT " SCORE_COLUMNS ", points, rank, total FROM ranks CROSS JOIN legs ON day = ?1"
    "  AND legs.user IS ranks.user AND legs.visitor_key IS ranks.visitor_key "
    "LEFT JOIN users ON users.id = legs.user "
    "WHERE (rank <= ?3 OR ranks.user IS NULL OR ranks.user = ?2) AND outcome <> '" PRACTISED "' "
    "ORDER BY rank, legs.id",
    "iii", query->day, query->user, GK_TOP_LENGTH);
}

static void
read_practised_game (sqlite3_stmt *row, gpointer games)
{
  g_ptr_array_add (games, gk_database_dup_column (row, 0));
}

static void
read_played_day (sqlite3_stmt *row, gpointer calendar)
{
  GkPlayedDay played = { sqlite3_column_int (row, 0), sqlite3_column_int (row, 1),
                         sqlite3_column_int (row, 2) };

  g_array_append_val (calendar, played);
}

static gpointer
read_heist (GkDatabase *self, const GkQuery *query, GError **error)
{
  GkHeist *heist = gk_heist_new (query->day);

  if (!read_table (self, query, heist, error) ||
      !gk_database_query (self, read_practised_game, heist->practised, error,
                          "SELECT game FROM legs "
                          "WHERE user = ? AND day = ? AND outcome = '" PRACTISED "'",
                          "ii", query->user, query->day) ||
      !gk_database_query (self, read_played_day, heist->calendar, error,
                          "SELECT day, sum(outcome <> 'playing'), sum(points) FROM legs "
                          "WHERE user = ? AND outcome <> '" PRACTISED "' GROUP BY day ORDER BY day",
                          "i", query->user))
    return heist;
  for (guint i = 0; i < heist->table->len && query->user != GK_NOBODY; i++)
    if (g_array_index (heist->table, GkAttempt, i).user == query->user)
      heist->own = &g_array_index (heist->table, GkAttempt, i);
  return heist;
}

static GListModel *
get_scores (gpointer heist)
{
  return G_LIST_MODEL (((GkHeist *) heist)->scores);
}

const GkQueryKind gk_query_heist = { read_heist, (GDestroyNotify) gk_heist_unref, get_scores };
const GkQueryKind gk_query_ended_legs = { read_ended_legs, g_object_unref };
