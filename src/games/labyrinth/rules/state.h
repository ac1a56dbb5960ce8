/* The state of a run of Labyrinth, and the values that are computed from it. */
#pragma once

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/content/tables.h"
#include "games/labyrinth/rules/world.h"

/* How long the summary of a cleared level is shown, unless the player skips it. */
#define LAB_SUMMARY_TICKS 210

/* How far the hero sees in the dark, in cells. */
#define LAB_LAMP_CELLS 4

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
  LabPhase phase;
  int summary_ticks;
  int hearts;
  int hits;
  int level_hits;
  int last_enemy; /* the kind that hit last */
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
  int medals; /* a bit for each LabMedal */
  gboolean extra_heart;
} LabSummary;

void labyrinth_free (Labyrinth *game);

/* The rewards if the level were cleared at this tick. */
LabSummary labyrinth_get_summary (const Labyrinth *game);

/* Returns how many pieces of treasure the level has, and sets @taken to how many the hero has
 * taken. */
int labyrinth_count_treasure (const Labyrinth *game, int *taken);

/* Whether the hero has seen @cell. Always TRUE on a level that is not dark. */
gboolean labyrinth_has_seen (const Labyrinth *game, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Labyrinth, labyrinth_free)
