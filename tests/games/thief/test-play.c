/* Tests Jewel Thief's movement, collisions, gems and guards. */
#include "games/thief/rules/guards.h"
#include "games/thief/thief.h"
#include "support.h"

/* Converts from pixels. In these tests the thief starts at (100, 100), under the pointer. */
static ThiefPoint
at (int x, int y)
{
  return (ThiefPoint) { THIEF_PX (x), THIEF_PX (y) };
}

static void
add_gem (Thief *game, ThiefGemId kind, int x, int y)
{
  game->gems[game->n_gems++] = (ThiefGem) { kind, at (x, y) };
}

/* An arena with no guards, and one gem in the far corner so that the stage does not end. */
static Thief *
new_arena (void)
{
  Thief *game = create_state (&thief_rules, 1, 1);

  game->n_guards = game->n_gems = 0;
  game->at = at (100, 100);
  game->frozen = FALSE;
  add_gem (game, THIEF_TOPAZ, 1090, 450);
  return game;
}

/* @dx and @dy are in pixels a tick. */
static ThiefGuard *
add_guard (Thief *game, ThiefGuardId kind, int x, int y, int dx, int dy)
{
  game->guards[game->n_guards] =
    (ThiefGuard) { kind, at (x, y), at (dx, dy), thief_length (at (dx, dy)) };
  return &game->guards[game->n_guards++];
}

static void
give (Thief *game, GkInput input, int ticks)
{
  for (int tick = 0; tick < ticks; tick++)
    thief_rules.step (game, &input, NULL);
}

static void
point (Thief *game, int x, int y, int ticks)
{
  give (game, (GkInput) { .command = THIEF_POINT, .x = THIEF_PX (x), .y = THIEF_PX (y) }, ticks);
}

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
  g_assert_cmpint (game->tick, ==, 0);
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
  g_assert_cmpint (thief_get_score (game), ==, 100 + 100 + 200 + 200 + 200 + 300);
  point (game, 700, 100, THIEF_CHAIN_TICKS);
  point (game, 800, 100, 1);
  g_assert_cmpint (thief_get_score (game), ==, 1100 + 100);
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
test_new_guard_waits_for_the_thief_to_leave (void)
{
  g_autofree Thief *game = new_arena ();
  ThiefGuard *guard = add_guard (game, THIEF_WATCHMAN, 100, 100, 0, 0);

  guard->is_new = TRUE;
  guard->wait_ticks = THIEF_ANNOUNCE_TICKS;
  point (game, 100, 100, 5 * THIEF_TICK_HZ);
  g_assert_cmpint (game->hits, ==, 0);
  point (game, 400, 100, 2);
  g_assert_false (guard->is_new);
}

static void
test_watchman_bounces_and_keeps_its_speed (void)
{
  g_autofree Thief *game = new_arena ();
  const ThiefGuard *guard = add_guard (game, THIEF_WATCHMAN, 600, 480, 2, 2);

  point (game, 100, 100, 30);
  g_assert_cmpint (guard->velocity.x, ==, THIEF_PX (2));
  g_assert_cmpint (guard->velocity.y, ==, THIEF_PX (-2));
}

static void
test_cat_stands_before_it_dashes (void)
{
  g_autofree Thief *game = new_arena ();
  const ThiefGuard *cat = add_guard (game, THIEF_CAT, 400, 200, 1, 1);
  int still = 0;
  int stride = 0;

  while (stride <= THIEF_PX (1) && game->tick < 600)
    {
      int before = cat->at.x;

      point (game, 100, 100, 1);
      stride = cat->at.x - before;
      still += stride == 0;
    }
  g_assert_cmpint (stride, ==, THIEF_PX (3));
  g_assert_cmpint (still, >=, THIEF_TICK_HZ / 2);
}

static void
test_scarab_circles_a_gem_and_ghost_finds_the_thief (void)
{
  g_autofree Thief *game = new_arena ();
  const ThiefGuard *scarab = add_guard (game, THIEF_SCARAB, 500, 300, 2, 2);

  add_gem (game, THIEF_RUBY, 700, 260);
  add_guard (game, THIEF_GHOST, 300, 300, 1, 1);
  point (game, 100, 100, 6 * THIEF_TICK_HZ);
  g_assert_cmpint (ABS (thief_distance (scarab->at, at (700, 260)) - THIEF_PX (78)), <,
                   THIEF_PX (6));
  g_assert_cmpint (game->last_guard, ==, THIEF_GHOST);
}

static void
test_no_two_kinds_move_alike (void)
{
  g_autofree Thief *game = create_state (&thief_rules, 1, 24);
  g_autoptr (GHashTable) ends = g_hash_table_new (NULL, NULL);

  game->n_guards = 0;
  for (int kind = 0; kind < thief_guards.length; kind++)
    {
      ThiefGuard *guard = add_guard (game, kind, 300, 100, 2, 2);

      for (int tick = 0; tick < 200; tick++)
        thief_guard_step (guard, game, NULL);
      g_hash_table_add (
        ends, GINT_TO_POINTER (guard->at.x + guard->at.y * 7 + thief_guard_get_radius (guard)));
    }
  g_assert_cmpuint (g_hash_table_size (ends), ==, 8);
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
  g_test_add_func ("/play/new-guard-waits-for-the-thief-to-leave",
                   test_new_guard_waits_for_the_thief_to_leave);
  g_test_add_func ("/play/watchman-bounces-and-keeps-its-speed",
                   test_watchman_bounces_and_keeps_its_speed);
  g_test_add_func ("/play/cat-stands-before-it-dashes", test_cat_stands_before_it_dashes);
  g_test_add_func ("/play/scarab-circles-a-gem-and-ghost-finds-the-thief",
                   test_scarab_circles_a_gem_and_ghost_finds_the_thief);
  g_test_add_func ("/play/no-two-kinds-move-alike", test_no_two_kinds_move_alike);
  return g_test_run ();
}
