/* How far the bots get on each difficulty, and what boldness and pausing are worth. */
#include "games/thief/bots/bots.h"
#include "games/thief/sweep.h"
#include "support.h"

#include <stdlib.h>

#define N_SEEDS 200

static void
print_sweep (const char *name, GkBotFunc bot, ThiefDifficultyId difficulty, Pausing pausing)
{
  g_autoptr (Sweep) sweep = sweep_runs (bot, difficulty, pausing, N_SEEDS);

  g_print ("%s, %s: last stage %.0f (%.0f to %.0f), wins %.1f%%, %d stuck; a stage has %.2f hits "
           "and %.0f points; a run %.0f points\n",
           name, thief_difficulty (difficulty)->entry.id, percentile (sweep->last_stages, 50),
           percentile (sweep->last_stages, 10), percentile (sweep->last_stages, 90),
           100.0 * sweep->n_wins / N_SEEDS, sweep->n_stuck,
           (double) sweep->n_hits / sweep->n_stages, sweep->stage_score / sweep->n_stages,
           sweep->score / N_SEEDS);
  if (bot != thief_bots.careful || difficulty != THIEF_NORMAL || pausing != PAUSES_NEVER)
    return;
  g_print ("  median seconds by stage:");
  for (int stage = 1; stage <= THIEF_LAST_VAULT && sweep->seconds[stage]->len > 0; stage++)
    g_print (" %.1f", percentile (sweep->seconds[stage], 50));
  g_print ("\n");
}

int
main (void)
{
  static const char *const pausers[N_PAUSINGS] = {
    [PAUSES_ALL_THE_TIME] = "pauses all the time",
    [PAUSES_WHEN_NEAR] = "pauses when danger is near",
    [PAUSES_WHEN_TRAPPED] = "pauses just before a hit",
    [PAUSES_WHILE_CHEAP] = "pauses just before a hit, three times a stage",
    [PAUSES_IN_VAULTS] = "pauses all through the vaults",
    [PAUSES_ON_LAST_LIFE] = "pauses all through its last life",
    [PAUSES_BY_CHANCE] = "pauses by chance",
  };

  for (ThiefDifficultyId difficulty = 0; difficulty < THIEF_CUSTOM; difficulty++)
    {
      print_sweep ("careful", thief_bots.careful, difficulty, PAUSES_NEVER);
      print_sweep ("reckless", thief_bots.reckless, difficulty, PAUSES_NEVER);
    }
  print_sweep ("bold", thief_play_boldly, THIEF_NORMAL, PAUSES_NEVER);
  for (Pausing pausing = PAUSES_NEVER + 1; pausing < N_PAUSINGS; pausing++)
    print_sweep (pausers[pausing], thief_bots.careful, THIEF_NORMAL, pausing);
  return EXIT_SUCCESS;
}
