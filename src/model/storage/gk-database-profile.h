/* What a user has done in one game, over all its difficulties. */
#pragma once

#include "model/storage/gk-database.h"

#define GK_HISTORY_LENGTH 60

typedef struct
{
  int runs; /* that have ended */
  int wins;
  gint64 played_ms;   /* the saved run's too */
  int furthest_level; /* that they have been on in a ranked run, or 0 */
  int best_points;

  char nemesis[64]; /* the id of what has most often ended a run, or empty */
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
