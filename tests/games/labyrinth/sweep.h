/* Has the bots play every level of a theme, for the figures that tests and a benchmark share. */
#pragma once

#include "games/labyrinth/labyrinth.h"

/* A bot's sums over the levels, each of which it plays on its own, without perks or dying. */
typedef struct
{
  int hits;
  int score;
  int unhit;      /* levels that it cleared without a hit */
  int unfinished; /* after four minutes */
} BotSums;

/* The sums for one theme. */
typedef struct
{
  int n_levels;
  int n_beyond_bounds; /* that fell back on seed 0 */
  int clean_after_pause;
  int roomy_after_pause; /* the same, with a margin of a quarter second */
  BotSums careful, reckless, human, greedy;
  GArray *making_ms, *playing_ms, *solution_seconds, *par_seconds;
} Sweep;

/* Plays seeds 1 to @n_seeds. */
void sweep_theme (Sweep *sweep, int theme, int n_seeds);
void sweep_clear (Sweep *sweep);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sweep, sweep_clear)
