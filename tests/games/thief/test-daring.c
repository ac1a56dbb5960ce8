/* Tests near misses and Daring, and what stopping play does to them. */
#include "games/thief/arena.h"
#include "games/thief/rules/guards.h"

/* The thief has brushed past four watchmen that stand in a row, and is at (900, 100). */
static Thief *
new_arena_with_full_meter (void)
{
  Thief *game = new_arena ();

  for (int i = 0; i < THIEF_FULL_METER; i++)
    add_guard (game, THIEF_WATCHMAN, 300 + 150 * i, 140, 0, 0);
  point (game, 900, 100, 1);
  return game;
}

/* The same, well into the stage and where its searchlight is not. */
static Thief *
new_arena_under_way (void)
{
  Thief *game = new_arena_with_full_meter ();

  game->tick = THIEF_ANNOUNCE_TICKS;
  return game;
}

static void
test_near_misses_fill_the_meter_and_a_click_picks_pockets_once (void)
{
  g_autofree Thief *game = new_arena_with_full_meter ();

  g_assert_cmpint (game->meter, ==, THIEF_FULL_METER);
  click (game);
  point (game, 900, 140, 1);
  point (game, 100, 140, 1);
  point (game, 900, 140, 1);
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_cmpint (game->meter, ==, 0);
  /* The second pocket is the chain's sixth link. */
  g_assert_cmpint (game->score[THIEF_SCORE_POCKETS], ==, 750 + 3 * 1500L);
}

static void
test_click_does_nothing_until_the_meter_is_full (void)
{
  g_autofree Thief *game = new_arena_with_full_meter ();

  game->meter--;
  click (game);
  point (game, 750, 140, 1);
  g_assert_cmpint (game->hits, ==, 1);
}

static void
test_daring_lasts_three_seconds_and_spares_a_thief_who_is_still_touching (void)
{
  g_autofree Thief *game = new_arena_with_full_meter ();

  click (game);
  point (game, 750, 140, 4 * THIEF_TICK_HZ);
  g_assert_cmpint (game->hits, ==, 0);
  point (game, 600, 140, 1);
  g_assert_cmpint (game->hits, ==, 1);
}

static void
test_being_close_to_a_guard_keeps_the_chain_but_scores_no_more (void)
{
  g_autofree Thief *game = new_arena_with_full_meter ();

  point (game, 750, 100, 5 * THIEF_TICK_HZ);
  g_assert_cmpint (game->chain, ==, 4);
  point (game, 900, 100, THIEF_CHAIN_TICKS);
  g_assert_cmpint (game->chain, ==, 0);
  g_assert_cmpint (thief_get_score (game), ==, 400);
}

static void
test_every_way_of_stopping_ends_the_chain_and_daring_for_the_stage (void)
{
  const GkInput stops[] = {
    { .value = TRUE },          /* a pause or a resize */
    { .command = THIEF_POINT }, /* the mouse, after the keys */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      g_autofree Thief *game = new_arena_under_way ();

      give (game, (GkInput) { .pressed = GK_UP }, 1);
      give (game, stops[i], 1);
      g_assert_true (game->frozen);
      g_assert_cmpint (game->chain + game->meter, ==, 0);
      for (int gem = 0; gem < 12; gem++)
        add_gem (game, THIEF_SAPPHIRE, 900, 100);
      point (game, 900, 100, THIEF_RING_TICKS + THIEF_COUNTDOWN_TICKS);
      g_assert_cmpint (game->score[THIEF_SCORE_GEMS], ==, 1200);
      g_assert_cmpint (game->score[THIEF_SCORE_CHAINS], ==, 0);
    }
}

static void
test_stop_moves_nothing_and_gives_no_safety (void)
{
  g_autofree Thief *game = new_arena_under_way ();
  const ThiefGuard *guard = add_guard (game, THIEF_WATCHMAN, 960, 100, -2, 0);

  pause_and_resume (game);
  g_assert_cmpint (guard->at.x, ==, THIEF_PX (958));
  g_assert_cmpint (game->lives, ==, 4);
  point (game, 900, 100, 20);
  g_assert_cmpint (game->lives, ==, 3);
}

static void
test_leaving_the_ring_hides_the_arena_and_starts_the_countdown_again (void)
{
  g_autofree Thief *game = new_arena_under_way ();

  give (game, (GkInput) { .value = TRUE }, 1);
  point (game, 900, 100, THIEF_RING_TICKS + THIEF_COUNTDOWN_TICKS - 1);
  point (game, 100, 400, 1);
  g_assert_true (game->frozen);
  g_assert_cmpint (game->ring_ticks, ==, 0);
}

static void
test_one_key_press_runs_the_whole_countdown (void)
{
  g_autofree Thief *game = new_arena_under_way ();

  give (game, (GkInput) { .value = TRUE }, 1);
  give (game, (GkInput) { .pressed = GK_UP }, 1);
  give (game, (GkInput) { 0 }, THIEF_COUNTDOWN_TICKS - 1);
  g_assert_true (game->frozen);
  give (game, (GkInput) { 0 }, 1);
  g_assert_false (game->frozen);
}

static void
test_stops_after_the_third_discount_all_further_points (void)
{
  g_autofree Thief *game = new_arena_under_way ();

  for (int i = 0; i < THIEF_CHEAP_STOPS; i++)
    pause_and_resume (game);
  g_assert_cmpint (thief_get_worth (game, THIEF_SCORE_GEMS, 200), ==, 200);
  pause_and_resume (game);
  pause_and_resume (game);
  add_gem (game, THIEF_RUBY, 900, 100);
  point (game, 900, 100, 1);
  g_assert_cmpint (game->score[THIEF_SCORE_GEMS], ==, 160);
}

static void
test_pause_between_stages_is_free (void)
{
  g_autofree Thief *game = new_arena_under_way ();

  point (game, 1090, 450, 2);
  pause_and_resume (game);
  point (game, 1090, 450, THIEF_INTERMISSION_TICKS);
  g_assert_cmpint (game->stage, ==, 2);
  g_assert_cmpint (game->chain, ==, 5);
  g_assert_cmpint (game->meter, ==, THIEF_FULL_METER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daring/near-misses-fill-the-meter-and-a-click-picks-pockets-once",
                   test_near_misses_fill_the_meter_and_a_click_picks_pockets_once);
  g_test_add_func ("/daring/click-does-nothing-until-the-meter-is-full",
                   test_click_does_nothing_until_the_meter_is_full);
  g_test_add_func ("/daring/daring-lasts-three-seconds-and-spares-a-thief-who-is-still-touching",
                   test_daring_lasts_three_seconds_and_spares_a_thief_who_is_still_touching);
  g_test_add_func ("/daring/being-close-to-a-guard-keeps-the-chain-but-scores-no-more",
                   test_being_close_to_a_guard_keeps_the_chain_but_scores_no_more);
  g_test_add_func ("/daring/every-way-of-stopping-ends-the-chain-and-daring-for-the-stage",
                   test_every_way_of_stopping_ends_the_chain_and_daring_for_the_stage);
  g_test_add_func ("/daring/stop-moves-nothing-and-gives-no-safety",
                   test_stop_moves_nothing_and_gives_no_safety);
  g_test_add_func ("/daring/leaving-the-ring-hides-the-arena-and-starts-the-countdown-again",
                   test_leaving_the_ring_hides_the_arena_and_starts_the_countdown_again);
  g_test_add_func ("/daring/one-key-press-runs-the-whole-countdown",
                   test_one_key_press_runs_the_whole_countdown);
  g_test_add_func ("/daring/stops-after-the-third-discount-all-further-points",
                   test_stops_after_the_third_discount_all_further_points);
  g_test_add_func ("/daring/pause-between-stages-is-free", test_pause_between_stages_is_free);
  return g_test_run ();
}
