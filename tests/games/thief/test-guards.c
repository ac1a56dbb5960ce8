/* Tests how Jewel Thief's guards move, and what they carry. */
#include "games/thief/arena.h"
#include "games/thief/rules/guards.h"
#include "support.h"

static void
test_new_guard_is_harmless_until_the_thief_leaves (void)
{
  g_autofree Thief *game = new_arena ();
  ThiefGuard *guard = add_guard (game, THIEF_WATCHMAN, 100, 100, 0, 0);

  guard->is_new = TRUE;
  guard->is_dazed = TRUE;
  guard->post = guard->at;
  guard->wait_ticks = THIEF_ANNOUNCE_TICKS;
  point (game, 100, 100, 5 * THIEF_TICK_HZ);
  g_assert_cmpint (game->hits, ==, 0);
  point (game, 400, 100, 2);
  g_assert_true (thief_guard_is_active (guard));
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
  g_assert_cmpstr (game->cause->id, ==, "ghost");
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
  g_assert_cmpuint (g_hash_table_size (ends), ==, 17);
}

static void
test_hound_turns_to_the_thief_after_barking (void)
{
  g_autofree Thief *game = new_arena ();
  ThiefGuard *hound = add_guard (game, THIEF_HOUND, 500, 250, 1, 1);

  while (!thief_guard_is_warning (hound))
    point (game, 100, 100, 1);
  g_assert_cmpint (hound->velocity.x, ==, THIEF_PX (-1));
  g_assert_cmpint (hound->velocity.y, ==, THIEF_PX (-1));
}

static void
test_what_a_guard_carries_hurts_beyond_its_body (void)
{
  static const struct
  {
    ThiefGuardId kind;
    int x; /* of the guard, which faces right */
  } cases[] = { { THIEF_SNAIL, 170 }, { THIEF_SKELETON, 160 }, { THIEF_CUCKOO, 30 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree Thief *game = new_arena ();

      add_guard (game, cases[i].kind, cases[i].x, 100, 0, 0)->velocity.x = 1;
      point (game, 100, 100, 4 * THIEF_TICK_HZ);
      g_assert_true (game->cause == &thief_guard_kind (cases[i].kind)->entry);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guards/new-guard-is-harmless-until-the-thief-leaves",
                   test_new_guard_is_harmless_until_the_thief_leaves);
  g_test_add_func ("/guards/watchman-bounces-and-keeps-its-speed",
                   test_watchman_bounces_and_keeps_its_speed);
  g_test_add_func ("/guards/cat-stands-before-it-dashes", test_cat_stands_before_it_dashes);
  g_test_add_func ("/guards/scarab-circles-a-gem-and-ghost-finds-the-thief",
                   test_scarab_circles_a_gem_and_ghost_finds_the_thief);
  g_test_add_func ("/guards/no-two-kinds-move-alike", test_no_two_kinds_move_alike);
  g_test_add_func ("/guards/hound-turns-to-the-thief-after-barking",
                   test_hound_turns_to_the_thief_after_barking);
  g_test_add_func ("/guards/what-a-guard-carries-hurts-beyond-its-body",
                   test_what_a_guard_carries_hurts_beyond_its_body);
  return g_test_run ();
}
