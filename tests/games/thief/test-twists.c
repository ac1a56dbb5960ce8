/* Tests of what the Daily Heist's twists do in Jewel Thief. */
#include "games/thief/arena.h"
#include "games/thief/rules/chain.h"

/* The thief has just taken six gems, and is at (400, 100). */
static Thief *
start_chain (GkTwist twist)
{
  Thief *game = new_arena ();

  game->leg.twist = twist;
  game->wave_ticks = 0;
  for (int i = 0; i < 6; i++)
    add_gem (game, THIEF_TOPAZ, 150 + 50 * i, 100);
  point (game, 400, 100, 1);
  return game;
}

static void
test_fuses_change_how_a_chain_rises_and_lasts (void)
{
  g_autofree Thief *plain = start_chain (GK_NO_TWIST), *quick = start_chain (GK_TWIST_SHORT_FUSE),
                   *slow = start_chain (GK_TWIST_LONG_FUSE);

  g_assert_cmpint (thief_get_multiplier (plain), ==, 2);
  g_assert_cmpint (thief_get_multiplier (quick), ==, 4);
  g_assert_cmpint (thief_get_multiplier (slow), ==, 1);
  point (quick, 400, 100, THIEF_TICK_HZ / 2);
  point (slow, 400, 100, 3 * THIEF_TICK_HZ);
  g_assert_cmpint (quick->chain, ==, 0);
  g_assert_cmpint (slow->chain, ==, 6);
}

static void
test_fresh_gems_are_worth_more_against_the_clock (void)
{
  g_autofree Thief *game = start_chain (GK_TWIST_CLOCK);

  g_assert_cmpint (game->score[THIEF_SCORE_GEMS], ==, 6L * 250);
  point (game, 400, 100, 8 * THIEF_TICK_HZ);
  add_gem (game, THIEF_TOPAZ, 400, 100);
  point (game, 400, 100, 1);
  g_assert_cmpint (game->score[THIEF_SCORE_GEMS], ==, 6L * 250 + 50);
}

static void
test_bulls_chain_waits_out_a_hit (void)
{
  g_autofree Thief *game = start_chain (GK_TWIST_BULL);

  add_guard (game, THIEF_WATCHMAN, 400, 100, 0, 3);
  point (game, 400, 100, THIEF_SAFE_TICKS);
  g_assert_cmpint (game->hits, ==, 1);
  g_assert_cmpint (game->chain, ==, 6);
}

static void
test_brushing_a_guard_ends_a_chain_on_tiptoe (void)
{
  g_autofree Thief *game = start_chain (GK_TWIST_TIPTOE);

  point (game, 400, 100, 2 * THIEF_TICK_HZ);
  g_assert_cmpint (game->chain, ==, 6);
  add_guard (game, THIEF_WATCHMAN, 400, 145, 0, 0);
  point (game, 400, 100, 1);
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_cmpint (game->chain, ==, 0);
}

static void
test_wave_fills_the_meter_from_a_bag_of_tricks (void)
{
  g_autofree Thief *game = start_chain (GK_TWIST_TRICKS);

  g_assert_cmpint (game->meter, ==, 0);
  game->drop_ticks = THIEF_DROP_TICKS;
  point (game, 400, 100, THIEF_DROP_TICKS);
  g_assert_cmpint (game->meter, ==, THIEF_FULL_METER);
}

static void
test_hits_raise_the_points_of_living_dangerously (void)
{
  g_autofree Thief *game = start_chain (GK_TWIST_DANGER);

  g_assert_cmpint (thief_get_worth (game, THIEF_SCORE_GEMS, 100), ==, 100);
  game->hits = 3;
  g_assert_cmpint (thief_get_worth (game, THIEF_SCORE_GEMS, 100), ==, 250);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thief/twists/fuses-change-how-a-chain-rises-and-lasts",
                   test_fuses_change_how_a_chain_rises_and_lasts);
  g_test_add_func ("/thief/twists/fresh-gems-are-worth-more-against-the-clock",
                   test_fresh_gems_are_worth_more_against_the_clock);
  g_test_add_func ("/thief/twists/bulls-chain-waits-out-a-hit", test_bulls_chain_waits_out_a_hit);
  g_test_add_func ("/thief/twists/brushing-a-guard-ends-a-chain-on-tiptoe",
                   test_brushing_a_guard_ends_a_chain_on_tiptoe);
  g_test_add_func ("/thief/twists/wave-fills-the-meter-from-a-bag-of-tricks",
                   test_wave_fills_the_meter_from_a_bag_of_tricks);
  g_test_add_func ("/thief/twists/hits-raise-the-points-of-living-dangerously",
                   test_hits_raise_the_points_of_living_dangerously);
  return g_test_run ();
}
