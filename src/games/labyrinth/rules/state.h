/* The state of a run of Labyrinth, and what follows from it. */
#pragma once

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/content/tables.h"
#include "games/labyrinth/rules/world.h"

/* How long the tally of a cleared level shows, unless a key cuts it short after a moment. */
#define LAB_TALLY_TICKS 210

/* How far the hero sees in the dark, in cells. */
#define LAB_LAMP_CELLS 4

typedef enum
{
  LAB_READY, /* nothing moves until the first press */
  LAB_RUNNING,
  LAB_CLEARED,
  LAB_WON,
  LAB_LOST,
} LabPhase;

typedef struct
{
  int parts[LAB_N_SCORE_PARTS];
} LabScore;

typedef struct
{
  guint64 seed;
  LabPhase phase;
  int tally_ticks;
  int hearts;
  int hits;
  int level_hits;
  int last_enemy; /* the kind that hit last */
  LabScore score;
  int checkpoint_level;
  LabScore checkpoint_score;
  int continues;
  guint8 medals[LAB_N_LEVELS]; /* won on any try of a level in this run */
  guint8 visited[LAB_N_CELLS];
  LabMaze *maze;
  LabWorld world;

  LabMaze *next_maze; /* made ahead; not saved */
} Labyrinth;

/* What clearing a level is worth. */
typedef struct
{
  int level_points;
  int time_points;
  int medal_points;
  int medals; /* a bit for each LabMedal */
  gboolean extra_heart;
} LabTally;

void labyrinth_free (Labyrinth *game);

/* The tally of the level, as it stands at this tick. */
LabTally labyrinth_get_tally (const Labyrinth *game);

/* How many pieces of treasure the level has, and how many of those the hero has. */
int labyrinth_count_treasure (const Labyrinth *game, int *taken);

/* Whether the hero has seen @cell. Only darkness hides anything. */
gboolean labyrinth_has_seen (const Labyrinth *game, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Labyrinth, labyrinth_free)
