#include "model/gk-store-scores.h"

#include "model/gk-characters.h"
#include "model/gk-store-private.h"
#include "model/gk-store-users.h"

#define SELECT_SCORES                                                                              \
  "SELECT run, user, name, scores.character, points, level, outcome = 'won', continues, "          \
  "  ended_at, kit, cause, board, seed, played_ms, speed, ranked, friend, friend_character "       \
  "FROM scores JOIN users ON users.id = user "
#define BEST_FIRST " ORDER BY points DESC, ended_at, scores.id"

G_DEFINE_FINAL_TYPE (GkScore, gk_score, G_TYPE_OBJECT)

static void
gk_score_finalize (GObject *object)
{
  GkScore *self = GK_SCORE (object);

  g_free (self->run);
  g_free (self->name);
  g_free (self->kit);
  g_free (self->cause);
  g_free (self->board);
  g_free (self->seed);
  gk_player_clear (&self->friend);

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
  score->run = gk_store_dup_column (row, 0);
  score->user = sqlite3_column_int (row, 1);
  score->name = gk_store_dup_user_name (row, 2, score->user);
  score->character = gk_character_find ((const char *) sqlite3_column_text (row, 3));
  score->points = sqlite3_column_int (row, 4);
  score->level = sqlite3_column_int (row, 5);
  score->won = sqlite3_column_int (row, 6);
  score->continues = sqlite3_column_int (row, 7);
  score->ended_at = sqlite3_column_int64 (row, 8);
  score->kit = gk_store_dup_column (row, 9);
  score->cause = gk_store_dup_column (row, 10);
  score->board = gk_store_dup_column (row, 11);
  score->seed = gk_store_dup_column (row, 12);
  score->played_ms = sqlite3_column_int64 (row, 13);
  score->speed = sqlite3_column_int (row, 14);
  score->ranked = sqlite3_column_int (row, 15);
  gk_store_read_player (row, 16, &score->friend);
  g_list_store_append (list, score);
}

GListModel *
gk_store_list_top_scores (GkStore *self, const char *board, GError **error)
{
  g_autoptr (GListStore) list = g_list_store_new (GK_TYPE_SCORE);

  if (!gk_store_query (self, read_score, list, error,
                       SELECT_SCORES "WHERE board = ? AND user <> 0 AND ranked" BEST_FIRST
                                     " LIMIT ?",
                       "si", board, GK_TOP_LENGTH))
    return NULL;
  return G_LIST_MODEL (g_steal_pointer (&list));
}

GListModel *
gk_store_list_top_scores_with (GkStore *self, const char *board, GkScore *own, GError **error)
{
  GListModel *top = gk_store_list_top_scores (self, board, error);
  guint position;

  if (top == NULL || own == NULL || !own->ranked ||
      (own->user != GK_GUEST && own->rank <= GK_TOP_LENGTH))
    return top;

  position = MIN (own->rank - 1, GK_TOP_LENGTH);
  for (guint i = position; i < g_list_model_get_n_items (top); i++)
    {
      g_autoptr (GkScore) beaten = g_list_model_get_item (top, i);

      beaten->rank++;
    }
  if (position < GK_TOP_LENGTH && g_list_model_get_n_items (top) == GK_TOP_LENGTH)
    g_list_store_remove (G_LIST_STORE (top), GK_TOP_LENGTH - 1);
  g_list_store_insert (G_LIST_STORE (top), position, own);
  return top;
}

GListModel *
gk_store_list_own_scores (GkStore *self, const char *board, int user, GError **error)
{
  g_autoptr (GListStore) list = g_list_store_new (GK_TYPE_SCORE);

  if (!gk_store_query (self, read_score, list, error,
                       SELECT_SCORES "WHERE board = ? AND user = ?" BEST_FIRST, "si", board, user))
    return NULL;
  return G_LIST_MODEL (g_steal_pointer (&list));
}

GListModel *
gk_store_list_history (GkStore *self, int user, GError **error)
{
  g_autoptr (GListStore) list = g_list_store_new (GK_TYPE_SCORE);

  if (!gk_store_query (self, read_score, list, error,
                       SELECT_SCORES "WHERE user = ? ORDER BY ended_at, scores.id", "i", user))
    return NULL;
  return G_LIST_MODEL (g_steal_pointer (&list));
}

GkScore *
gk_store_find_score (GkStore *self, const char *run)
{
  g_autoptr (GListStore) list = g_list_store_new (GK_TYPE_SCORE);
  GkScore *score;

  gk_store_query (self, read_score, list, NULL, SELECT_SCORES "WHERE run = ?", "s", run);
  score = g_list_model_get_item (G_LIST_MODEL (list), 0);
  if (score != NULL)
    gk_store_query (
      self, gk_store_read_int, &score->rank, NULL,
      "SELECT count(*) + 1 FROM scores own, scores other "
      "WHERE own.run = ? AND other.board = own.board AND other.user <> 0 AND other.ranked "
      "AND other.points >= own.points AND (other.points > own.points "
      "  OR (other.ended_at, other.id) < (own.ended_at, own.id))",
      "s", run);
  return score;
}

int
gk_store_get_best (GkStore *self, const char *board, int user, const char *except_run)
{
  int points = 0;

  gk_store_query (
    self, gk_store_read_int, &points, NULL,
    "SELECT points FROM scores WHERE user = ? AND board = ? AND run IS NOT ? AND speed = 100 "
    "ORDER BY points DESC LIMIT 1",
    "iss", user, board, except_run);
  return points;
}

gboolean
gk_store_is_latest_board (GkStore *self, int user, const char *board, const char *other)
{
  int latest = FALSE;

  gk_store_query (self, gk_store_read_int, &latest, NULL,
                  "SELECT board = ?2 FROM scores WHERE user = ?1 AND board IN (?2, ?3) "
                  "ORDER BY ended_at DESC, id DESC LIMIT 1",
                  "iss", user, board, other);
  return latest;
}

static void
read_medals (sqlite3_stmt *row, gpointer data)
{
  guint8 *medals = data;

  medals[sqlite3_column_int (row, 0) - 1] = sqlite3_column_int (row, 1);
}

void
gk_store_get_medals (GkStore *self, const char *game, int user, guint8 *medals)
{
  memset (medals, 0, GK_MAX_MEDAL_LEVELS);
  gk_store_query (self, read_medals, medals, NULL,
                  "SELECT level, medals FROM medals "
                  "WHERE user = ? AND game = ? AND level BETWEEN 1 AND ?",
                  "isi", user, game, GK_MAX_MEDAL_LEVELS);
}
