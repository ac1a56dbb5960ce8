/* Tests of the game's balance, as the bots find it. The long sweep checks each kit. The quick one
 * has too few seeds for that, so it checks all kits together. */
#include "games/dungeon/bots/bots.h"
#include "games/dungeon/campaign.h"
#include "games/dungeon/picture.h"

static const GkRules *const rules = &dungeon_rules;

static double
get_win_rate (const Campaign *campaign)
{
  g_assert_cmpint (campaign->stuck, ==, 0);
  return (double) campaign->wins / campaign->runs;
}

static void
assert_wins_between (const Campaign *campaign, double least, double most)
{
  g_assert_cmpfloat (get_win_rate (campaign), >=, least);
  g_assert_cmpfloat (get_win_rate (campaign), <=, most);
}

static void
play_kits (Campaign *campaign, GkBotFunc bot, int first_kit, int n_kits, int n_seeds)
{
  for (int kit = first_kit; kit < first_kit + n_kits; kit++)
    campaign_play (campaign, bot, kit, n_seeds);
}

static void
assert_balanced (int first_kit, int n_kits, int n_seeds)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (double));
  Campaign careful = { .compares_fights = TRUE, .winning_turns = turns };
  Campaign disarmed = { 0 }, habit = { 0 }, reckless = { 0 };

  play_kits (&careful, rules->bot->careful, first_kit, n_kits, n_seeds);
  play_kits (&disarmed, dun_bot_play_without_abilities, first_kit, n_kits, n_seeds);
  play_kits (&habit, rules->bot->habit, first_kit, n_kits, n_seeds);
  play_kits (&reckless, rules->bot->reckless, first_kit, n_kits, n_seeds);
  assert_wins_between (&careful, 0.3, 0.6);
  g_assert_cmpfloat (get_win_rate (&disarmed), <=, get_win_rate (&careful) / 2);
  g_assert_cmpfloat (get_win_rate (&habit), <, 0.03);
  g_assert_cmpfloat (get_win_rate (&reckless), <, 0.03);
  g_assert_cmpint (CLAMP (campaign_get_median_floor (&habit), 3, 7), ==,
                   campaign_get_median_floor (&habit));
  g_assert_cmpint (2L * careful.better_fights, >=, careful.fights);
  g_assert_cmpfloat (percentile (turns, 50), <=, 2500);
  g_assert_cmpint (campaign_count (careful.monsters_met, dun_monsters.length), ==,
                   dun_monsters.length);
  g_assert_cmpint (campaign_count (careful.items_seen, dun_items.length), ==, dun_items.length);
  if (n_kits == 1)
    g_assert_cmpint (2L * careful.winning_boons[campaign_get_commonest_boon (&careful)], <=,
                     careful.wins);
}

static void
test_thought_wins_and_habit_does_not (void)
{
  int n_kits = sweep_size (dun_kits.length, 1);

  for (int first = 0; first < dun_kits.length; first += n_kits)
    assert_balanced (first, n_kits, sweep_size (12, 300));
}

static void
test_top_tier_is_seldom_won (void)
{
  Campaign campaign = { .tier = DUN_N_TIERS - 1 };

  play_kits (&campaign, rules->bot->careful, 0, dun_kits.length, sweep_size (8, 300));
  assert_wins_between (&campaign, sweep_size (0, 3) / 100.0, 0.15);
}

static void
test_practice_floor_can_be_cleared (void)
{
  int n_seeds = sweep_size (4, 100);

  for (int floor = 3; floor <= DUN_N_FLOORS; floor += 3)
    {
      int n_cleared = 0;

      for (int seed = 1; seed <= n_seeds; seed++)
        {
          g_autofree Dungeon *game = create_state_with (rules, seed, floor, GK_OPTION_PICK,
                                                        dun_kit (seed % dun_kits.length)->entry.id);

          n_cleared += play_through (rules, game, rules->bot->careful, floor).outcome != GK_LOST;
        }
      g_test_message ("floor %d: %d of %d", floor, n_cleared, n_seeds);
      g_assert_cmpint (2L * n_cleared, >=, n_seeds);
    }
}

/* The bot must choose the same input in a second game that differs in all that the heroes have not
 * seen. */
static void
test_careful_bot_knows_only_what_has_been_seen (void)
{
  g_autofree Dungeon *game = create_state (rules, 2, 7);
  g_autofree void *memory = rules->bot->create ();
  g_autofree void *other_memory = rules->bot->create ();

  for (int step = 0; step < 900 && game->outcome == GK_PLAYING; step++)
    {
      g_autofree Dungeon *other = g_memdup2 (game, sizeof *game);
      GkInput input = rules->bot->careful (memory, game), other_input;

      change_the_unseen (other);
      other_input = rules->bot->careful (other_memory, other);
      g_assert_cmpmem (&input, sizeof input, &other_input, sizeof other_input);
      rules->step (game, &input, NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance/thought-wins-and-habit-does-not",
                   test_thought_wins_and_habit_does_not);
  g_test_add_func ("/balance/top-tier-is-seldom-won", test_top_tier_is_seldom_won);
  g_test_add_func ("/balance/practice-floor-can-be-cleared", test_practice_floor_can_be_cleared);
  g_test_add_func ("/balance/careful-bot-knows-only-what-has-been-seen",
                   test_careful_bot_knows_only_what_has_been_seen);
  return g_test_run ();
}
