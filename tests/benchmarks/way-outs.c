/* How often a way out of a death is found, how far back it begins, and the processor time that it
 * takes. The baseline is the median time that the bot takes to play up to its death. */
#include "core/replay/gk-way-out.h"
#include "deaths.h"
#include "games/gk-games.h"
#include "support.h"

#include <stdlib.h>
#include <time.h>

#define N_DEATHS 100

static void
note_processor_ms (GArray *times, clock_t since)
{
  double ms = 1000.0 * (double) (clock () - since) / CLOCKS_PER_SEC;

  g_array_append_val (times, ms);
}

static void
print_game (const GkRules *rules)
{
  g_autoptr (GArray) baselines = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) backs = g_array_new (FALSE, FALSE, sizeof (double));

  for (int seed = 1; times->len < N_DEATHS; seed++)
    {
      clock_t began = clock ();
      g_autoptr (GkReplay) lost = record_death (rules, seed);
      g_autoptr (GkReplay) way = NULL;
      double back;

      if (lost == NULL)
        continue;
      note_processor_ms (baselines, began);
      began = clock ();
      way = gk_way_out_find (lost, NULL);
      note_processor_ms (times, began);
      if (way == NULL)
        continue;
      back = (double) (lost->last_step - gk_replay_get_first_step (way)) / MAX (rules->tick_hz, 1);
      g_array_append_val (backs, back);
    }
  g_print ("%s: found for %u of %d deaths; %.2f %s back (9 in 10 within %.2f, at most %.2f); "
           "%.0f ms, at worst %.0f, which are %.2f and %.2f times the baseline of %.0f ms\n",
           rules->id, backs->len, N_DEATHS, percentile (backs, 50),
           rules->tick_hz > 0 ? "s" : "inputs", percentile (backs, 90), percentile (backs, 100),
           percentile (times, 50), percentile (times, 100),
           percentile (times, 50) / percentile (baselines, 50),
           percentile (times, 100) / percentile (baselines, 50), percentile (baselines, 50));
}

int
main (void)
{
  for (const char *const *game =
         (const char *[]) { "labyrinth", "thief", "dungeon", "dungeon-pair", NULL };
       *game != NULL; game++)
    print_game (gk_games_find (*game, NULL));
  return EXIT_SUCCESS;
}
