/* Tests Jewel Thief's movement, collisions and gems. */
#include "games/thief/arena.h"

static void
test_flick_gathers_until_a_guard_on_it_hits (void)
{
  g_autofree Thief *game = new_arena ();

  add_gem (game, THIEF_RUBY, 300, 130);
  add_guard (game, THIEF_WATCHMAN, 500, 100, 0, 0);
  add_gem (game, THIEF_SAPPHIRE, 700, 100);
  point (game, 900, 100, 1);
  g_assert_cmpint (thief_get_score (game), ==, 200);
  g_assert_cmpint (game->lives, ==, 3);
  g_assert_cmpint (game->at.x, ==, THIEF_PX (900));
}

static void
test_guard_hits_a_still_thief_who_is_then_safe_but_empty_handed (void)
{
  g_autofree Thief *game = new_arena ();

  add_guard (game, THIEF_WATCHMAN, 140, 140, -20, -20);
  add_gem (game, THIEF_RUBY, 600, 400);
  point (game, 100, 100, 1);
  g_assert_cmpint (game->hits, ==, 1);
  game->guards[0] = (ThiefGuard) { THIEF_WATCHMAN, at (300, 200) };
  point (game, 300, 200, 10);
  point (game, 600, 400, THIEF_SAFE_TICKS - 12);
  g_assert_cmpint (game->hits, ==, 1);
  g_assert_cmpint (thief_get_score (game), ==, 0);
  point (game, 600, 400, 3);
  g_assert_cmpint (thief_get_score (game), ==, 200);
}

static void
test_one_trip_over_the_border_costs_one_life (void)
{
  g_autofree Thief *game = new_arena ();
  const ThiefGuard *guard = add_guard (game, THIEF_WATCHMAN, 600, 300, 1, 1);

  point (game, -3000, 100, 10 * THIEF_TICK_HZ);
  g_assert_cmpint (game->lives, ==, 3);
  g_assert_cmpint (thief_get_clearance (game->at), >, THIEF_RING_RADIUS + THIEF_RADIUS);
  g_assert_cmpint (guard->at.x, ==, THIEF_PX (601));
}

static void
test_last_life_at_the_border_names_it (void)
{
  g_autofree Thief *game = new_arena ();

  game->lives = 1;
  point (game, 100, 5, 1);
  g_assert_cmpstr (thief_rules.status (game).cause->id, ==, "border");
}

static void
test_play_resumes_only_once_the_pointer_rests_in_the_ring (void)
{
  g_autofree Thief *game = new_arena ();

  give (game, (GkInput) { .value = TRUE }, 1);
  point (game, 900, 400, 60);
  point (game, 100, 100, 3);
  point (game, 900, 400, 60);
  g_assert_cmpint (game->wave_ticks, ==, 0);
  g_assert_cmpint (game->at.x, ==, THIEF_PX (100));
  point (game, 110, 100, THIEF_RING_TICKS);
  g_assert_cmpint (game->at.x, ==, THIEF_PX (110));
}

static void
test_keys_move_and_the_mouse_must_come_back_to_the_ring (void)
{
  g_autofree Thief *game = new_arena ();
  ThiefPoint reached;

  give (game, (GkInput) { .held = GK_RIGHT, .held_before = GK_DOWN }, 30);
  reached = game->at;
  g_assert_cmpint (reached.x, >, THIEF_PX (200));
  g_assert_cmpint (reached.y, ==, reached.x);
  point (game, 100, 100, 30);
  g_assert_true (game->frozen);
  g_assert_cmpint (game->at.x, ==, reached.x);
  give (game, (GkInput) { .pressed = GK_UP }, 1);
  g_assert_cmpint (game->at.y, <, reached.y);
}

static void
test_quick_pickups_multiply_until_the_chain_lapses (void)
{
  g_autofree Thief *game = new_arena ();

  for (int i = 0; i < 7; i++)
    add_gem (game, THIEF_SAPPHIRE, 200 + 100 * i, 100);
  point (game, 700, 100, 1);
  g_assert_cmpint (thief_get_score (game), ==, 700);
  point (game, 700, 100, THIEF_CHAIN_TICKS);
  point (game, 800, 100, 1);
  g_assert_cmpint (thief_get_score (game), ==, 800);
}

static void
test_near_miss_pays_once_for_a_guard (void)
{
  g_autofree Thief *game = new_arena ();

  add_guard (game, THIEF_WATCHMAN, 300, 138, 0, 0);
  point (game, 500, 100, 1);
  point (game, 100, 100, 1);
  g_assert_cmpint (thief_get_score (game), ==, 100);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_last_gem_starts_the_next_stage_with_a_bonus_and_maybe_a_life (void)
{
  g_autofree Thief *game = new_arena ();

  game->score[THIEF_SCORE_GEMS] = 24800;
  point (game, 1090, 450, 1 + THIEF_INTERMISSION_TICKS);
  g_assert_cmpint (game->stage, ==, 2);
  g_assert_cmpint (thief_get_score (game), ==, 24800 + 50 + 200);
  g_assert_cmpint (game->lives, ==, 5);
}

static void
test_amethyst_fades_and_diamond_flees (void)
{
  g_autofree Thief *game = new_arena ();

  add_gem (game, THIEF_AMETHYST, 600, 400);
  add_gem (game, THIEF_DIAMOND, 200, 100);
  point (game, 100, 100, 7 * THIEF_TICK_HZ);
  g_assert_cmpint (game->gems[1].kind, ==, THIEF_TOPAZ);
  g_assert_cmpint (game->gems[2].at.x, >, THIEF_PX (260));
}

static void
test_extra_hearts_come_as_the_score_doubles (void)
{
  g_assert_cmpint (thief_count_extra_lives (24999), ==, 0);
  g_assert_cmpint (thief_count_extra_lives (199999), ==, 1);
  g_assert_cmpint (thief_count_extra_lives (799999), ==, 3);
  g_assert_cmpint (thief_count_extra_lives (800000), ==, 4);
}

static void
test_next_wave_falls_after_the_last_gem_and_keeps_the_chain (void)
{
  g_autofree Thief *game = new_arena ();

  game->waves_left = 1;
  point (game, 1090, 450, THIEF_DROP_TICKS);
  g_assert_cmpint (game->stage, ==, 1);
  g_assert_cmpint (thief_count_gems_left (game), ==, 4);
  g_assert_cmpint (game->chain_ticks, ==, THIEF_CHAIN_TICKS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/flick-gathers-until-a-guard-on-it-hits",
                   test_flick_gathers_until_a_guard_on_it_hits);
  g_test_add_func ("/play/guard-hits-a-still-thief-who-is-then-safe-but-empty-handed",
                   test_guard_hits_a_still_thief_who_is_then_safe_but_empty_handed);
  g_test_add_func ("/play/one-trip-over-the-border-costs-one-life",
                   test_one_trip_over_the_border_costs_one_life);
  g_test_add_func ("/play/last-life-at-the-border-names-it", test_last_life_at_the_border_names_it);
  g_test_add_func ("/play/play-resumes-only-once-the-pointer-rests-in-the-ring",
                   test_play_resumes_only_once_the_pointer_rests_in_the_ring);
  g_test_add_func ("/play/keys-move-and-the-mouse-must-come-back-to-the-ring",
                   test_keys_move_and_the_mouse_must_come_back_to_the_ring);
  g_test_add_func ("/play/quick-pickups-multiply-until-the-chain-lapses",
                   test_quick_pickups_multiply_until_the_chain_lapses);
  g_test_add_func ("/play/near-miss-pays-once-for-a-guard", test_near_miss_pays_once_for_a_guard);
  g_test_add_func ("/play/last-gem-starts-the-next-stage-with-a-bonus-and-maybe-a-life",
                   test_last_gem_starts_the_next_stage_with_a_bonus_and_maybe_a_life);
  g_test_add_func ("/play/amethyst-fades-and-diamond-flees", test_amethyst_fades_and_diamond_flees);
  g_test_add_func ("/play/extra-hearts-come-as-the-score-doubles",
                   test_extra_hearts_come_as_the_score_doubles);
  g_test_add_func ("/play/next-wave-falls-after-the-last-gem-and-keeps-the-chain",
                   test_next_wave_falls_after_the_last_gem_and_keeps_the_chain);
  return g_test_run ();
}
