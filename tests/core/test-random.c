/* Tests of the reproducible random numbers. */
#include "core/gk-random.h"

static void
test_is_splitmix64 (void)
{
  GkRandom random = { 0 };

  g_assert_cmphex (gk_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (gk_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

static void
test_every_bit_of_a_seed_counts (void)
{
  for (int bit = 0; bit < 64; bit++)
    g_assert_cmphex (gk_random_new (G_GUINT64_CONSTANT (1) << bit, 0).state, !=,
                     gk_random_new (0, 0).state);
}

static void
test_pick_shares_wins_among_the_best (void)
{
  GkRandom random = gk_random_new (1, 0);
  int wins[4] = { 0 };

  for (int round = 0; round < 3000; round++)
    {
      GkPick pick = gk_pick_new (&random);

      for (int candidate = 0; candidate < 4; candidate++)
        gk_pick_offer (&pick, candidate, candidate == 1 ? 4 : 5);
      wins[pick.best]++;
    }
  g_assert_cmpint (wins[1], ==, 0);
  g_assert_cmpint (MIN (wins[0], MIN (wins[2], wins[3])), >, 900);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/is-splitmix64", test_is_splitmix64);
  g_test_add_func ("/random/every-bit-of-a-seed-counts", test_every_bit_of_a_seed_counts);
  g_test_add_func ("/random/pick-shares-wins-among-the-best", test_pick_shares_wins_among_the_best);
  return g_test_run ();
}
