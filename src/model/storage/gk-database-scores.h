/* Queries for leaderboards, score history and medals. */
#pragma once

#include "core/gk-rules.h"
#include "model/storage/gk-database.h"
#include "model/storage/gk-remote-player.h"
#include "model/storage/gk-user.h"

#define GK_TOP_LENGTH 10

#define GK_TYPE_SCORE (gk_score_get_type ())
G_DECLARE_FINAL_TYPE (GkScore, gk_score, GK, SCORE, GObject)

/* One row of a leaderboard. It is a GObject so that a GListModel can hold it. */
struct _GkScore
{
  GObject parent_instance;

  int rank; /* its position in the query's result, from 1 */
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
  int tier;
  char *pick; /* these two are ids, or empty */
  char *cause;
  char *board;
  char *seed;
  gint64 played_ms;
  int speed;
  gboolean ranked; /* at full speed, and not on a custom difficulty */
  gint64 ended_at; /* Unix time */

  /* GkStore sets these in the top 10s and the user's own scores. */
  gboolean has_replay;
  gboolean is_starred;
};

/* How a run that has ended compares with others. */
typedef struct
{
  /* Its rank is among all users' scores. A guest gets the rank that a named user would. NULL if the
   * run is not stored. */
  GkScore *row;
  int former_best;  /* the user's best points in other runs */
  int former_level; /* and the highest level that they have reached in them, or 0 */
  GListModel *top;  /* the top 10, with `row` inserted or appended */
} GkStanding;

/* A board as one user sees it. */
typedef struct
{
  GListModel *top;
  GkScore *own_best; /* with its rank among all users' scores; NULL if none of theirs is ranked */
} GkLeaderboard;

/* These answer with a GListModel of GkScore. Boards are sorted best first, and the older of two
 * equal scores comes first. */
extern const GkQueryKind gk_query_top_scores; /* of a board */
extern const GkQueryKind gk_query_own_scores; /* of a user on a board */
extern const GkQueryKind gk_query_history;    /* of a user in every game, the oldest first */
extern const GkQueryKind gk_query_ended_runs; /* those of `runs` that do not go on, in any order */

/* The GkStanding of a run on a board. */
extern const GkQueryKind gk_query_standing;

/* The GkLeaderboard of a user and a board. */
extern const GkQueryKind gk_query_leaderboard;

/* An int: a user's best points on a board at full speed, or 0. The query's run, if set, is left
 * out. */
extern const GkQueryKind gk_query_best;

/* A gboolean: whether a user's latest score on `board` is newer than all of theirs on
 * `other_board`. */
extern const GkQueryKind gk_query_is_latest_board;

/* An array of guint8: the medals that a user has won on each level of a game, as in
 * GkMedalRules. */
extern const GkQueryKind gk_query_medals;
