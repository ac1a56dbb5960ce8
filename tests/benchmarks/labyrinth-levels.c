/* Makes every level of 100 seeds, and has the bots play each. */
#include "games/labyrinth/sweep.h"
#include "support.h"

#include <stdlib.h>

#define N_SEEDS 100
#define N_RUNS 300
#define N_THEMES (LAB_N_LEVELS / LAB_LEVELS_PER_THEME)

static const GkRules *const rules = &labyrinth_rules;

static void
measure_theme (gpointer sweep, gpointer sweeps)
{
  sweep_theme (sweep, (int) ((Sweep *) sweep - (Sweep *) sweeps), N_SEEDS);
}

static void
print_theme (int theme, const Sweep *sweep)
{
  double n = sweep->n_levels;

  g_print ("%s, %d levels, of which %d were beyond the bounds\n",
           gk_content_get (&lab_themes, theme)->id, sweep->n_levels, sweep->n_beyond_bounds);
  g_print ("  unhit: careful %.1f%%, reckless %.1f%%; median solution %.0f s and par %.0f s\n",
           100 * sweep->careful.unhit / n, 100 * sweep->reckless.unhit / n,
           percentile (sweep->solution_seconds, 50), percentile (sweep->par_seconds, 50));
  g_print ("  a clean way after a pause: %.1f%%, and %.1f%% with a margin\n",
           100 * sweep->clean_after_pause / n, 100 * sweep->roomy_after_pause / n);
  g_print ("  human: %.2f hits, %.0f points, %d unfinished\n", sweep->human.hits / n,
           sweep->human.score / n, sweep->human.unfinished);
  g_print ("  greedy: %.2f hits, %.0f points (%.2f times), %d unfinished\n", sweep->greedy.hits / n,
           sweep->greedy.score / n, (double) sweep->greedy.score / sweep->human.score,
           sweep->greedy.unfinished);
}

int
main (void)
{
  g_autoptr (GArray) making = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) playing = g_array_new (FALSE, FALSE, sizeof (double));
  Sweep sweeps[N_THEMES];
  GThreadPool *pool =
    g_thread_pool_new (measure_theme, sweeps, (int) g_get_num_processors (), FALSE, NULL);
  int wins = 0, furthest = 0;

  /* The slowest go first, so that none is left running alone. */
  for (int theme = N_THEMES - 1; theme >= 0; theme--)
    g_thread_pool_push (pool, &sweeps[theme], NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
  for (int theme = 0; theme < N_THEMES; theme++)
    {
      print_theme (theme, &sweeps[theme]);
      g_array_append_vals (making, sweeps[theme].making_ms->data, sweeps[theme].making_ms->len);
      g_array_append_vals (playing, sweeps[theme].playing_ms->data, sweeps[theme].playing_ms->len);
      sweep_clear (&sweeps[theme]);
    }
  g_print ("Making a level: median %.1f ms, worst %.0f ms; %.0f and %.0f times the baseline\n",
           percentile (making, 50), percentile (making, 100),
           percentile (making, 50) / percentile (playing, 50),
           percentile (making, 100) / percentile (playing, 50));
  g_print ("Baseline, stepping through a level's solution: median %.2f ms\n",
           percentile (playing, 50));

  for (int seed = 1; seed <= N_RUNS; seed++)
    {
      g_autoptr (Labyrinth) game = create_state (rules, seed, 1);
      GkStatus status = play_through (rules, game, rules->bot->reckless, G_MAXINT);

      wins += status.outcome == GK_WON;
      furthest = MAX (furthest, status.level);
    }
  g_print ("Reckless wins %d of %d runs, and gets no further than level %d\n", wins, N_RUNS,
           furthest);
  return EXIT_SUCCESS;
}
