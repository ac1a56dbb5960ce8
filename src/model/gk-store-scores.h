#pragma once

#include "core/gk-rules.h"
#include "model/gk-player.h"
#include "model/gk-store.h"

#define GK_TOP_LENGTH 10

#define GK_TYPE_SCORE (gk_score_get_type ())
G_DECLARE_FINAL_TYPE (GkScore, gk_score, GK, SCORE, GObject)

/* A row of a leaderboard as it was read. It is an object so that lists can hold it. */
struct _GkScore
{
  GObject parent_instance;

  int rank; /* in the list that it came in */
  char *run;
  int user;
  char *name;
  const GkEntry *character;
  GkPlayer friend;
  int points;
  int level;
  gboolean won;
  int continues;
  char *kit; /* these two are ids, or empty */
  char *cause;
  char *board;
  char *seed;
  gint64 played_ms;
  int speed;
  gboolean ranked; /* at full speed, and not on a custom difficulty */
  gint64 ended_at; /* Unix time */
};

/* Boards are sorted best first, and the older of two equal scores comes first. */
GListModel *gk_store_list_top_scores (GkStore *self, const char *board, GError **error);
GListModel *gk_store_list_own_scores (GkStore *self, const char *board, int user, GError **error);

/* All of a user's scores in every game, the oldest first. */
GListModel *gk_store_list_history (GkStore *self, int user, GError **error);

/* The top 10, with @own among them or after them. @own is from gk_store_find_score(), or NULL. */
GListModel *
gk_store_list_top_scores_with (GkStore *self, const char *board, GkScore *own, GError **error);

/* The row of @run, ranked among all users' scores: for a guest, as it would be with a name. */
GkScore *gk_store_find_score (GkStore *self, const char *run);

/* The user's best points at full speed, leaving out @except_run if it is given; 0 if there are
 * none. */
int gk_store_get_best (GkStore *self, const char *board, int user, const char *except_run);

/* Whether the user has a score on @board that is later than any of theirs on @other. */
gboolean gk_store_is_latest_board (GkStore *self, int user, const char *board, const char *other);

/* Fills @medals, which has room for GK_MAX_MEDAL_LEVELS, with the user's best on each level. */
void gk_store_get_medals (GkStore *self, const char *game, int user, guint8 *medals);
