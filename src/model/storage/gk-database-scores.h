#pragma once

#include "core/gk-rules.h"
#include "model/storage/gk-database.h"
#include "model/storage/gk-remote-player.h"
#include "model/storage/gk-user.h"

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
  GkRemotePlayer friend;
  int points;
  int level;
  gboolean won;
  int restarts; /* from a checkpoint */
  int rules_version;
  char *pick; /* these two are ids, or empty */
  char *cause;
  char *board;
  char *seed;
  gint64 played_ms;
  int speed;
  gboolean ranked; /* at full speed, and not on a custom difficulty */
  gint64 ended_at; /* Unix time */
};

/* How a run that has ended compares with others. */
typedef struct
{
  GkScore *row; /* ranked among all users' scores: for a guest, as it would be with a name. NULL for
                   a run that is not stored */
  int former_best; /* its user's best without it */
  GListModel *top; /* the top 10, with the row among them or after them */
} GkStanding;

/* These answer with a GListModel of GkScore. Boards are sorted best first, and the older of two
 * equal scores comes first. */
extern const GkQueryKind gk_query_top_scores; /* of a board */
extern const GkQueryKind gk_query_own_scores; /* of a user on a board */
extern const GkQueryKind gk_query_history;    /* of a user in every game, the oldest first */

/* The GkStanding of a run on a board. */
extern const GkQueryKind gk_query_standing;

/* An int: a user's best points on a board at full speed, leaving out any run that is named; 0 if
 * there are none. */
extern const GkQueryKind gk_query_best;

/* A gboolean: whether a user has a score on the board that is later than any on the other. */
extern const GkQueryKind gk_query_is_latest_board;

/* A user's best medals on each level of a game, as in GkMedalRules. */
extern const GkQueryKind gk_query_medals;
