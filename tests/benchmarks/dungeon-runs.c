/* How the bots fare with each kit, and what a turn costs. */
#include "games/dungeon/bots/bots.h"
#include "games/dungeon/campaign.h"
#include "support.h"

#include <stdlib.h>

#define N_SEEDS 300
#define N_PAIR_SEEDS 300
#define N_PRACTICE_SEEDS 100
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

static double
get_win_percent (const Campaign *campaign)
{
  return 100.0 * campaign->wins / campaign->runs;
}

static void
print_kit (int kit, GArray *turn_ms, int *n_stuck)
{
  const GkBotRules *bots = dungeon_rules.bot;
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (double));
  Campaign careful = { .compares_fights = TRUE, .turn_ms = turn_ms, .winning_turns = turns };
  Campaign top = { .tier = DUN_N_TIERS - 1 }, disarmed = { 0 }, habit = { 0 }, reckless = { 0 };
  int commonest;

  campaign_play (&careful, bots->careful, kit, N_SEEDS);
  campaign_play (&top, bots->careful, kit, N_SEEDS);
  campaign_play (&disarmed, dun_bot_play_without_abilities, kit, N_SEEDS);
  campaign_play (&habit, bots->habit, kit, N_SEEDS);
  campaign_play (&reckless, bots->reckless, kit, N_SEEDS);
  commonest = campaign_get_commonest_boon (&careful);
  *n_stuck += careful.stuck + top.stuck + disarmed.stuck + habit.stuck + reckless.stuck;
  g_print ("%s\n  wins: careful %.1f%%, on the top tier %.1f%%, without abilities %.1f%%, habit "
           "%.1f%%, reckless %.1f%%\n",
           dun_kit (kit)->entry.id, get_win_percent (&careful), get_win_percent (&top),
           get_win_percent (&disarmed), get_win_percent (&habit), get_win_percent (&reckless));
  g_print ("  habit's median floor %d; better fights %.1f%% of %d; turns to win %.0f; commonest "
           "boon %s, %.1f%%\n",
           campaign_get_median_floor (&habit), 100.0 * careful.better_fights / careful.fights,
           careful.fights, percentile (turns, 50), dun_boon (commonest)->entry.id,
           100.0 * careful.winning_boons[commonest] / careful.wins);
  g_print ("  met %d/%d monsters, %d/%d items, %d/%d boons; deaths by floor",
           campaign_count (careful.monsters_met, dun_monsters.length), dun_monsters.length,
           campaign_count (careful.items_seen, dun_items.length), dun_items.length,
           campaign_count (careful.boons_offered, DUN_N_BOONS), DUN_N_BOONS);
  for (int floor = 1; floor <= DUN_N_FLOORS; floor++)
    g_print (" %d", careful.deaths[floor]);
  g_print ("\n");
}

static void
print_practice (void)
{
  g_print ("Practice floors cleared, of %d:", N_PRACTICE_SEEDS);
  for (int floor = 1; floor <= DUN_N_FLOORS; floor++)
    {
      int n_cleared = 0;

      for (int seed = 1; seed <= N_PRACTICE_SEEDS; seed++)
        {
          g_autofree Dungeon *game = create_state_with (&dungeon_rules, seed, floor, GK_OPTION_PICK,
                                                        dun_kit (seed % dun_kits.length)->entry.id);

          n_cleared +=
            play_through (&dungeon_rules, game, dungeon_rules.bot->careful, floor).outcome !=
            GK_LOST;
        }
      g_print (" %d", n_cleared);
    }
  g_print ("\n");
}

int
main (void)
{
  g_autoptr (GArray) turn_ms = g_array_new (FALSE, FALSE, sizeof (double));
  double flood_ms = time_flood ();
  Campaign pairs = { .for_two = TRUE };
  int n_stuck = 0;

  for (int kit = 0; kit < dun_kits.length; kit++)
    print_kit (kit, turn_ms, &n_stuck);
  for (int kit = 0; kit < dun_kits.length; kit++)
    campaign_play (&pairs, dungeon_coop_rules.bot->careful, kit, N_PAIR_SEEDS);
  g_print ("Careful pairs: %.1f%% of %d runs won\nStuck runs in all: %d\n",
           get_win_percent (&pairs), pairs.runs, n_stuck + pairs.stuck);
  print_practice ();
  g_print ("A turn with its previews: median %.3f ms, 99th percentile %.3f ms, which is %.1f times "
           "the baseline\n",
           percentile (turn_ms, 50), percentile (turn_ms, 99), percentile (turn_ms, 99) / flood_ms);
  g_print ("Baseline, one breadth-first search of a floor: %.3f ms\n", flood_ms);
  return EXIT_SUCCESS;
}
