/* A user's statistics in one game, over all its difficulties. */
#pragma once

#include "model/storage/gk-database.h"

#define GK_HISTORY_LENGTH 60

/* The totals and recent results that the profile page shows. */
typedef struct
{
  int runs; /* finished runs only */
  int wins;
  gint64 played_ms;   /* including the saved run */
  int furthest_level; /* reached in a ranked run, alone or with a friend, or 0 */
  int best_points;

  char nemesis[64]; /* the id of the most frequent cause of defeat, or empty */
  int nemesis_runs;

  /* The latest runs, the oldest first. */
  int history_length;
  struct
  {
    gint64 ended_at;
    int points;
  } history[GK_HISTORY_LENGTH];
} GkProfile;

/* The GkProfile of a user in a game. */
extern const GkQueryKind gk_query_profile;
