/* Follows the steps of one run, and works out each player's progress towards the trophies. */
#pragma once

#include "core/gk-trophy.h"

/* What one player has done in the run. Both arrays are in the order of GkRules.trophies. */
typedef struct
{
  int pick;
  int counts[GK_MAX_TROPHIES];
  int progress[GK_MAX_TROPHIES];
} GkTrophyPlayer;

/* It is plain data. */
typedef struct
{
  const GkRules *rules;
  GkRunFacts facts;
  int n_players;
  GkTrophyPlayer players[GK_FRIEND + 1];
} GkTrophyTracker;

/* For a run that has just begun. */
GkTrophyTracker gk_trophy_tracker_new (const GkSetup *setup);

/* Call this after each step, with the @input and the @events of that step alone. */
void gk_trophy_tracker_follow (GkTrophyTracker *self,
                               const GkState *state,
                               const GkInput *input,
                               const GArray *events);

GkTrophyProgress gk_trophy_tracker_get_progress (const GkTrophyTracker *self, int player);

/* The counts, and the progress too if @with_progress. The caller owns the node, which is NULL in a
 * game without trophies. */
JsonNode *gk_trophy_tracker_save (const GkTrophyTracker *self, gboolean with_progress);

/* Goes on from @state, with what was saved beside it in @node, which may be NULL or damaged. A
 * trophy that could have been spoiled is, unless @node has its count. No progress is lost. */
void gk_trophy_tracker_load (GkTrophyTracker *self, const GkState *state, JsonNode *node);
