/* Has a bot play whole runs of Jewel Thief, and adds up how they went. */
#pragma once

#include "games/thief/thief.h"

/* When a bot stops play. It does so on what it has seen, like any other move. */
typedef enum
{
  PAUSES_NEVER,
  PAUSES_ALL_THE_TIME,
  PAUSES_WHEN_NEAR,    /* whenever something that hurts is near */
  PAUSES_WHEN_TRAPPED, /* only when something is about to touch it */
  PAUSES_WHILE_CHEAP,  /* the same, but never more often than THIEF_CHEAP_STOPS on a stage */
  PAUSES_IN_VAULTS,    /* all the time, but only where it is hit most */
  PAUSES_ON_LAST_LIFE, /* all the time, but only while one hit would end the run */
  PAUSES_BY_CHANCE,    /* about every ten seconds, whatever is happening */
  N_PAUSINGS,
} Pausing;

/* Sums over all the runs, and arrays of double. */
typedef struct
{
  int n_runs, n_wins, n_stuck, n_stages, n_hits;
  double score;       /* in all */
  double stage_score; /* without the getaway */
  GArray *last_stages;
  GArray *seconds[THIEF_LAST_VAULT + 1]; /* that each cleared stage took, by its number */
} Sweep;

/* Plays seeds 1 to @n_seeds. */
Sweep *sweep_runs (GkBotFunc bot, ThiefDifficultyId difficulty, Pausing pausing, int n_seeds);
void sweep_free (Sweep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sweep, sweep_free)
