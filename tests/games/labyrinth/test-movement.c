/* Tests how key presses move the hero in Labyrinth. */
#include "games/labyrinth/picture.h"
#include "support.h"

#define CELL LAB_HERO_TICKS_PER_CELL
#define TICKS_IN_150_MS (LAB_TICK_HZ * 150 / 1000)

static const char crossing[] = "#########\n"
                               "#@......#\n"
                               "###.#####\n"
                               "###.#####\n"
                               "#########\n";

static void
test_holding_runs_to_the_wall (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (crossing);

  hold (game, GK_RIGHT, 10 * CELL);
  assert_at (game->world.hero, 7, 1);
}

static void
test_tap_of_any_length_is_one_cell (void)
{
  for (int ticks = 1; ticks <= CELL; ticks++)
    {
      g_autoptr (Labyrinth) game = labyrinth_from_picture (crossing);

      hold (game, GK_RIGHT, ticks);
      wait_seconds (game, 1);
      assert_at (game->world.hero, 2, 1);
    }
}

static void
test_reversing_takes_effect_at_once (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (crossing);
  int furthest;

  hold (game, GK_RIGHT, CELL + CELL / 2);
  furthest = lab_mover_get_position (&game->world.hero).x;
  hold (game, GK_LEFT, 1);
  g_assert_cmpint (lab_mover_get_position (&game->world.hero).x, <, furthest);
}

static void
test_turn_tapped_up_to_150_ms_early_is_taken (void)
{
  for (int early = 0; early <= TICKS_IN_150_MS; early++)
    {
      g_autoptr (Labyrinth) game = labyrinth_from_picture (crossing);

      hold (game, GK_RIGHT, 2 * CELL - early);
      give_input (game, (GkInput) { .pressed = GK_DOWN, .held = GK_RIGHT }, 2 * CELL);
      assert_at (game->world.hero, 3, 2);
    }
}

static void
test_turn_a_moment_late_goes_back_for_it (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (crossing);

  hold (game, GK_RIGHT, 2 * CELL + 3);
  hold (game, GK_DOWN, 3 * CELL);
  assert_at (game->world.hero, 3, 3);
}

static void
test_two_keys_slide_along_a_wall_to_the_opening (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (crossing);

  give_input (game, (GkInput) { GK_DOWN, GK_DOWN, GK_RIGHT }, 6 * CELL);
  assert_at (game->world.hero, 3, 3);
}

static void
test_nothing_moves_before_the_first_step (void)
{
  g_autoptr (Labyrinth) game = create_state (&labyrinth_rules, 1, 29);
  LabWorld before = game->world;

  /* A key that is still held from the previous level does not start this one. */
  give_input (game, (GkInput) { .held = GK_UP }, 5 * LAB_TICK_HZ);
  g_assert_cmpint (game->world.tick, ==, 0);
  g_assert_cmpmem (before.enemies, sizeof before.enemies, game->world.enemies,
                   sizeof before.enemies);
  walk (game, "u");
  g_assert_cmpint (game->world.tick, ==, CELL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/movement/holding-runs-to-the-wall", test_holding_runs_to_the_wall);
  g_test_add_func ("/movement/tap-of-any-length-is-one-cell", test_tap_of_any_length_is_one_cell);
  g_test_add_func ("/movement/reversing-takes-effect-at-once", test_reversing_takes_effect_at_once);
  g_test_add_func ("/movement/turn-tapped-up-to-150-ms-early-is-taken",
                   test_turn_tapped_up_to_150_ms_early_is_taken);
  g_test_add_func ("/movement/turn-a-moment-late-goes-back-for-it",
                   test_turn_a_moment_late_goes_back_for_it);
  g_test_add_func ("/movement/two-keys-slide-along-a-wall-to-the-opening",
                   test_two_keys_slide_along_a_wall_to_the_opening);
  g_test_add_func ("/movement/nothing-moves-before-the-first-step",
                   test_nothing_moves_before_the_first_step);
  return g_test_run ();
}
