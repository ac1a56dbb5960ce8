/* Makes every level of 100 seeds, and has both bots play each. */
#include "games/labyrinth/generate/generate.h"
#include "games/labyrinth/picture.h"
#include "support.h"

#include <stdlib.h>

#define N_SEEDS 100
#define N_RUNS 1000
#define PER_THEME (N_SEEDS * LAB_LEVELS_PER_THEME)

static const GkRules *const rules = &labyrinth_rules;

/* Plays @maze from its start, and leaves it to the caller. Returns the hits taken. */
static int
play (LabMaze *maze, GkBotFunc bot, GArray *seconds)
{
  g_autoptr (Labyrinth) game = labyrinth_new (0, maze);
  int hits = play_level (game, bot);
  double played = (double) game->world.tick / LAB_TICK_HZ;

  if (seconds != NULL)
    g_array_append_val (seconds, played);
  game->maze = NULL;
  return hits;
}

static void
measure_theme (int theme, GArray *making, GArray *playing)
{
  g_autoptr (GArray) seconds = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) pars = g_array_new (FALSE, FALSE, sizeof (double));
  int careful = 0, reckless = 0;

  for (int i = 0; i < PER_THEME; i++)
    {
      gint64 began = g_get_monotonic_time ();
      g_autoptr (LabMaze) maze = lab_generate (
        1 + i / LAB_LEVELS_PER_THEME, theme * LAB_LEVELS_PER_THEME + 1 + i % LAB_LEVELS_PER_THEME);
      double par = maze->par_seconds;

      note_ms (making, began);
      began = g_get_monotonic_time ();
      careful += play (maze, rules->bot->careful, seconds) == 0;
      note_ms (playing, began);
      reckless += play (maze, rules->bot->reckless, NULL) == 0;
      g_array_append_val (pars, par);
    }
  g_print ("%-10s %9d/%d %13.1f%% %12.0f s %9.0f s\n", gk_content_get (&lab_themes, theme)->id,
           careful, PER_THEME, 100.0 * reckless / PER_THEME, percentile (seconds, 50),
           percentile (pars, 50));
}

int
main (void)
{
  g_autoptr (GArray) making = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) playing = g_array_new (FALSE, FALSE, sizeof (double));
  int wins = 0, furthest = 0;

  g_print ("theme      careful unhit reckless unhit      solution  median par\n");
  for (int theme = 0; theme < lab_themes.length; theme++)
    measure_theme (theme, making, playing);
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
