/* The state of a run of Labyrinth, and the values that are computed from it. */
#pragma once

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/content/tables.h"
#include "games/labyrinth/rules/world.h"

/* How long the summary of a cleared level is shown, unless the player skips it. */
#define LAB_SUMMARY_TICKS 210

#define LAB_N_OFFERS 3

/* The phase of the current level, or how the run ended. */
typedef enum
{
  LAB_READY, /* nothing moves until the first press */
  LAB_RUNNING,
  LAB_CLEARED,
  LAB_WON,
  LAB_LOST,
} LabPhase;

/* The points for each LabScorePart. */
typedef struct
{
  int parts[LAB_N_SCORE_PARTS];
} LabScore;

/* A run of Labyrinth: the GkState of labyrinth_rules. */
typedef struct
{
  guint64 seed;
  GkLeg leg;
  LabPhase phase;
  int summary_ticks;
  int hearts;
  int hits;
  int level_hits;
  int last_enemy;     /* the kind that hit last */
  gboolean was_gloom; /* or else the gloom did */
  gboolean is_held;   /* after a break in play, nothing moves until the next press */
  int perks;          /* a bit for each LabPerk */
  int perk_level;     /* the last level on which one was chosen */
  int offer_ticks;    /* for which this level's perks have been on offer */
  int pointed_offer;  /* from 0 to LAB_N_OFFERS - 1 */
  LabScore score;
  int checkpoint_level;
  LabScore checkpoint_score;
  int restarts;
  guint8 medals[LAB_N_LEVELS]; /* a bit for each LabMedal won on any attempt in this run */
  guint8 visited[LAB_N_CELLS];
  LabMaze *maze;
  LabWorld world;

  LabMaze *next_maze; /* generated in advance, or NULL; not saved */
} Labyrinth;

/* The rewards for clearing a level. */
typedef struct
{
  int level_points;
  int time_points;
  int medal_points;
  int feat_points;
  int medals; /* a bit for each LabMedal */
  gboolean extra_heart;
} LabSummary;

void labyrinth_free (Labyrinth *game);

/* The rewards if the level were cleared at this tick. */
LabSummary labyrinth_get_summary (const Labyrinth *game);

/* What @points in @part of the score are worth under the run's twist. */
int labyrinth_get_worth (const Labyrinth *game, LabScorePart part, int points);

/* The level whose door wins the run. */
int labyrinth_get_last_level (const Labyrinth *game);

/* Whether @level is a checkpoint in this run. A leg of the Daily Heist has none. */
gboolean labyrinth_has_checkpoint (const Labyrinth *game, int level);

/* Whether a perk has to be chosen before the level begins. */
gboolean labyrinth_is_choosing (const Labyrinth *game);

/* Fills in the LAB_N_OFFERS perks to choose from. They depend on the seed, the level and the perks
 * so far. */
void labyrinth_get_offers (const Labyrinth *game, LabPerk *offers);

/* The hearts that a hit by @kind costs. */
int labyrinth_get_damage (const Labyrinth *game, int kind);

/* Returns how many gems and chests the level has, and sets @taken to how many the hero has taken.
 */
int labyrinth_count_jewels (const Labyrinth *game, int *taken);

/* Whether the hero has seen @cell. Always TRUE on a level that is not dark. */
gboolean labyrinth_has_seen (const Labyrinth *game, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Labyrinth, labyrinth_free)
