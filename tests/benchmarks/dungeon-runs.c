/* How the bots fare with each kit, and what a turn costs. */
#include "games/dungeon/campaign.h"
#include "support.h"

#include <stdlib.h>

#define N_SEEDS 300
#define N_PAIR_SEEDS 80
#define N_FLOODS 2000

static double
time_flood (void)
{
  g_autofree Dungeon *game = create_state (&dungeon_rules, 1, 8);
  gint16 steps[DUN_N_CELLS];
  gint64 began = g_get_monotonic_time ();

  for (int i = 0; i < N_FLOODS; i++)
    dun_measure_walk (game->tiles, game->entrance, steps);
  return (double) (g_get_monotonic_time () - began) / 1000 / N_FLOODS;
}

int
main (void)
{
  g_autoptr (GArray) turn_ms = g_array_new (FALSE, FALSE, sizeof (double));
  double flood_ms = time_flood ();
  Campaign pairs = { .for_two = TRUE };

  g_print ("kit        careful  reckless  stuck  turns to win  in a fight  monsters  items  deaths "
           "by floor\n");
  for (int kit = 0; kit < dun_kits.length; kit++)
    {
      Campaign careful = { .turn_ms = turn_ms }, reckless = { 0 };

      campaign_play (&careful, dungeon_rules.bot->careful, kit, N_SEEDS);
      campaign_play (&reckless, dungeon_rules.bot->reckless, kit, N_SEEDS);
      g_print ("%-10s %6.1f%% %8.1f%% %6d %13d %11d %6d/%d %3d/%d ", dun_kit (kit)->entry.id,
               100.0 * careful.wins / N_SEEDS, 100.0 * reckless.wins / N_SEEDS,
               careful.stuck + reckless.stuck,
               (int) (careful.winning_turns / MAX (careful.wins, 1)),
               (int) (careful.winning_fight_turns / MAX (careful.wins, 1)),
               __builtin_popcountll (careful.monsters_met), dun_monsters.length,
               __builtin_popcountll (careful.items_seen), dun_items.length);
      for (int floor = 1; floor <= DUN_N_FLOORS; floor++)
        g_print (" %d", careful.deaths[floor]);
      g_print ("\n");
    }
  for (int kit = 0; kit < dun_kits.length; kit++)
    campaign_play (&pairs, dungeon_coop_rules.bot->careful, kit, N_PAIR_SEEDS);
  g_print ("Careful pairs: %.1f%% of %d runs won, %d stuck\n",
           100.0 * pairs.wins / (N_PAIR_SEEDS * dun_kits.length), N_PAIR_SEEDS * dun_kits.length,
           pairs.stuck);
  g_print ("A turn: median %.3f ms, 99th percentile %.3f ms, which is %.1f times the baseline\n",
           percentile (turn_ms, 50), percentile (turn_ms, 99), percentile (turn_ms, 99) / flood_ms);
  g_print ("Baseline, one breadth-first search of a floor: %.3f ms\n", flood_ms);
  return EXIT_SUCCESS;
}
