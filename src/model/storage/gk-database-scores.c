#include "model/storage/gk-database-scores.h"

#include "model/storage/gk-characters.h"
#include "model/storage/gk-database-private.h"

#define SELECT_SCORES                                                                              \
  "SELECT run, user, name, scores.character, points, level, outcome = 'won', continues, "          \
  "  ended_at, kit, cause, board, seed, played_ms, speed, ranked, friend, friend_character, "      \
  "  rules_version, tier FROM scores JOIN users ON users.id = user "
#define BEST_FIRST " ORDER BY points DESC, ended_at, scores.id"

/* Counts the listed scores of @users that rank above the one called "own". Ties are counted apart,
 * which spares a test of every other row. */
#define COUNT_LISTED "SELECT count(*) FROM scores WHERE board = own.board AND user <> 0 AND ranked "
#define COUNT_BETTER(users)                                                                        \
  "((" COUNT_LISTED users " AND points > own.points) + (" COUNT_LISTED users                       \
  " AND points = own.points AND (ended_at, id) < (own.ended_at, own.id)))"

G_DEFINE_FINAL_TYPE (GkScore, gk_score, G_TYPE_OBJECT)

static void
gk_score_finalize (GObject *object)
{
  GkScore *self = GK_SCORE (object);

  g_free (self->run);
  g_free (self->name);
  g_free (self->pick);
  g_free (self->cause);
  g_free (self->board);
  g_free (self->seed);
  gk_remote_player_clear (&self->friend);

  G_OBJECT_CLASS (gk_score_parent_class)->finalize (object);
}

static void
gk_score_class_init (GkScoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_score_finalize;
}

static void
gk_score_init (GkScore *self)
{
}

static void
read_score (sqlite3_stmt *row, gpointer list)
{
  g_autoptr (GkScore) score = g_object_new (GK_TYPE_SCORE, NULL);

  score->rank = (int) g_list_model_get_n_items (list) + 1;
  score->run = gk_database_dup_column (row, 0);
  score->user = sqlite3_column_int (row, 1);
  score->name = gk_database_dup_user_name (row, 2, score->user);
  score->character = gk_character_find ((const char *) sqlite3_column_text (row, 3));
  score->points = sqlite3_column_int (row, 4);
  score->level = sqlite3_column_int (row, 5);
  score->won = sqlite3_column_int (row, 6);
  score->restarts = sqlite3_column_int (row, 7);
  score->ended_at = sqlite3_column_int64 (row, 8);
  score->pick = gk_database_dup_column (row, 9);
  score->cause = gk_database_dup_column (row, 10);
  score->board = gk_database_dup_column (row, 11);
  score->seed = gk_database_dup_column (row, 12);
  score->played_ms = sqlite3_column_int64 (row, 13);
  score->speed = sqlite3_column_int (row, 14);
  score->ranked = sqlite3_column_int (row, 15);
  gk_database_read_player (row, 16, &score->friend);
  score->rules_version = sqlite3_column_int (row, 18);
  score->tier = sqlite3_column_int (row, 19);
  g_list_store_append (list, score);
}

static gpointer
read_top_scores (GkDatabase *self, const GkQuery *query, GError **error)
{
  GListStore *list = g_list_store_new (GK_TYPE_SCORE);

  gk_database_query (self, read_score, list, error,
                     SELECT_SCORES
                     "WHERE board = ? AND user <> 0 AND ranked AND NOT deleted_at" BEST_FIRST
                     " LIMIT ?",
                     "si", query->board, GK_TOP_LENGTH);
  return list;
}

static gpointer
read_own_scores (GkDatabase *self, const GkQuery *query, GError **error)
{
  GListStore *list = g_list_store_new (GK_TYPE_SCORE);

  gk_database_query (self, read_score, list, error,
                     SELECT_SCORES "WHERE board = ? AND user = ?" BEST_FIRST, "si", query->board,
                     query->user);
  return list;
}

static gpointer
read_history (GkDatabase *self, const GkQuery *query, GError **error)
{
  GListStore *list = g_list_store_new (GK_TYPE_SCORE);

  gk_database_query (self, read_score, list, error,
                     SELECT_SCORES "WHERE user = ? ORDER BY ended_at, scores.id", "i", query->user);
  return list;
}

static gpointer
read_ended_runs (GkDatabase *self, const GkQuery *query, GError **error)
{
  g_autofree char *runs = gk_database_format_set (query->runs);
  GListStore *list = g_list_store_new (GK_TYPE_SCORE);

  gk_database_query (self, read_score, list, error,
                     SELECT_SCORES "WHERE run IN (SELECT value FROM json_each(?)) "
                                   "AND run NOT IN (SELECT run FROM saves)",
                     "s", runs);
  return list;
}

static gboolean
find_best (GkDatabase *self, const GkQuery *query, int *points, GError **error)
{
  return gk_database_query (
    self, gk_database_read_int, points, error,
    "SELECT points FROM scores WHERE user = ? AND board = ? AND run IS NOT ? AND speed = 100 "
    "ORDER BY points DESC LIMIT 1",
    "iss", query->user, query->board, query->run);
}

static gboolean
find_best_level (GkDatabase *self, const GkQuery *query, int *level, GError **error)
{
  return gk_database_query (
    self, gk_database_read_int, level, error,
    "SELECT level FROM scores WHERE user = ? AND board = ? AND run IS NOT ? AND speed = 100 "
    "ORDER BY level DESC LIMIT 1",
    "iss", query->user, query->board, query->run);
}

static gpointer
read_best (GkDatabase *self, const GkQuery *query, GError **error)
{
  int *points = g_new0 (int, 1);

  find_best (self, query, points, error);
  return points;
}

static void
insert_into_top (GListModel *top, GkScore *own)
{
  guint position = MIN (own->rank - 1, GK_TOP_LENGTH);

  if (!own->ranked || (own->user != GK_GUEST && own->rank <= GK_TOP_LENGTH))
    return;
  for (guint i = position; i < g_list_model_get_n_items (top); i++)
    {
      g_autoptr (GkScore) beaten = g_list_model_get_item (top, i);

      beaten->rank++;
    }
  if (position < GK_TOP_LENGTH && g_list_model_get_n_items (top) == GK_TOP_LENGTH)
    g_list_store_remove (G_LIST_STORE (top), GK_TOP_LENGTH - 1);
  /* Another process may have shortened the list between the two reads. */
  g_list_store_insert (G_LIST_STORE (top), MIN (position, g_list_model_get_n_items (top)), own);
}

/* Deleted users' scores are counted and then subtracted, so that the long count reads only an
 * index. */
static gboolean
find_rank (GkDatabase *self, GkScore *score, GError **error)
{
  return gk_database_query (self, gk_database_read_int, &score->rank, error,
                            "SELECT 1 + " COUNT_BETTER ("") " - " COUNT_BETTER (
                              "AND user IN " GK_SQL_DELETED_USERS) " FROM scores own WHERE run = ?",
                            "s", score->run);
}

static gpointer
read_leaderboard (GkDatabase *self, const GkQuery *query, GError **error)
{
  GkLeaderboard *board = g_new0 (GkLeaderboard, 1);
  g_autoptr (GListStore) rows = g_list_store_new (GK_TYPE_SCORE);

  board->top = gk_database_read (self, &gk_query_top_scores, query, error);
  if (board->top == NULL ||
      !gk_database_query (self, read_score, rows, error,
                          SELECT_SCORES "WHERE board = ? AND user = ? AND ranked" BEST_FIRST
                                        " LIMIT 1",
                          "si", query->board, query->user))
    return board;
  board->own_best = g_list_model_get_item (G_LIST_MODEL (rows), 0);
  if (board->own_best != NULL)
    find_rank (self, board->own_best, error);
  return board;
}

static void
free_leaderboard (gpointer data)
{
  GkLeaderboard *board = data;

  g_clear_object (&board->top);
  g_clear_object (&board->own_best);
  g_free (board);
}

static gpointer
read_standing (GkDatabase *self, const GkQuery *query, GError **error)
{
  GkStanding *standing = g_new0 (GkStanding, 1);
  g_autoptr (GListStore) rows = g_list_store_new (GK_TYPE_SCORE);
  GkScore *row;

  standing->top = gk_database_read (self, &gk_query_top_scores, query, error);
  if (standing->top == NULL || !find_best_level (self, query, &standing->former_level, error) ||
      !gk_database_query (self, read_score, rows, error, SELECT_SCORES "WHERE run = ?", "s",
                          query->run))
    return standing;
  row = standing->row = g_list_model_get_item (G_LIST_MODEL (rows), 0);
  if (row != NULL && find_rank (self, row, error) &&
      find_best (self, &(GkQuery) { row->user, .board = query->board, .run = row->run },
                 &standing->former_best, error))
    insert_into_top (standing->top, row);
  return standing;
}

static void
free_standing (gpointer data)
{
  GkStanding *standing = data;

  g_clear_object (&standing->row);
  g_clear_object (&standing->top);
  g_free (standing);
}

static gpointer
read_is_latest_board (GkDatabase *self, const GkQuery *query, GError **error)
{
  gboolean *is_latest = g_new0 (gboolean, 1);

  gk_database_query (self, gk_database_read_int, is_latest, error,
                     "SELECT board = ?2 FROM scores WHERE user = ?1 AND board IN (?2, ?3) "
                     "ORDER BY ended_at DESC, id DESC LIMIT 1",
                     "iss", query->user, query->board, query->other_board);
  return is_latest;
}

static void
read_medals_of_level (sqlite3_stmt *row, gpointer data)
{
  guint8 *medals = data;
  int level = sqlite3_column_int (row, 0);

  if (level >= 1 && level <= GK_MAX_MEDAL_LEVELS)
    medals[level - 1] = sqlite3_column_int (row, 1);
}

static gpointer
read_medals (GkDatabase *self, const GkQuery *query, GError **error)
{
  guint8 *medals = g_new0 (guint8, GK_MAX_MEDAL_LEVELS);

  gk_database_query (self, read_medals_of_level, medals, error,
                     "SELECT level, medals FROM medals WHERE user = ? AND game = ?", "is",
                     query->user, query->game);
  return medals;
}

static GListModel *
get_list (gpointer list)
{
  return list;
}

static GListModel *
get_top (gpointer standing)
{
  return ((GkStanding *) standing)->top;
}

static GListModel *
get_leaderboard_top (gpointer board)
{
  return ((GkLeaderboard *) board)->top;
}

const GkQueryKind gk_query_top_scores = { read_top_scores, g_object_unref, get_list };
const GkQueryKind gk_query_own_scores = { read_own_scores, g_object_unref, get_list };
const GkQueryKind gk_query_history = { read_history, g_object_unref };
const GkQueryKind gk_query_ended_runs = { read_ended_runs, g_object_unref };
const GkQueryKind gk_query_standing = { read_standing, free_standing, get_top };
const GkQueryKind gk_query_leaderboard = { read_leaderboard, free_leaderboard,
                                           get_leaderboard_top };
const GkQueryKind gk_query_best = { read_best, g_free };
const GkQueryKind gk_query_is_latest_board = { read_is_latest_board, g_free };
const GkQueryKind gk_query_medals = { read_medals, g_free };
