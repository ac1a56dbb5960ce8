/* Tests Labyrinth's locks, gates, one-way doors, teleporters, decoys and darkness. */
#include "games/labyrinth/picture.h"
#include "support.h"

static void
test_lock_and_exit_need_every_key (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("###>###\n"
                                                       "#kk@+.#\n"
                                                       "#######\n");

  walk (game, "lrrru");
  assert_at (game->world.hero, 3, 1);
  walk (game, "llrrrr");
  assert_at (game->world.hero, 5, 1);
  walk (game, "llu");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
}

static void
test_gate_lets_through_only_while_open (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#####\n"
                                                       "#@=.#\n"
                                                       "#####\n");

  g_assert_cmpint (lab_world_get_gate_phase (&game->world, lab_cell (2, 1)), ==,
                   LAB_GATE_OPEN_TICKS);
  hold (game, GK_RIGHT, LAB_GATE_CYCLE_TICKS - LAB_GATE_OPEN_TICKS);
  assert_at (game->world.hero, 1, 1);
  hold (game, GK_RIGHT, 2 * LAB_HERO_TICKS_PER_CELL);
  assert_at (game->world.hero, 3, 1);
}

static void
test_one_way_door_has_no_way_back (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#####\n"
                                                       "#@R.#\n"
                                                       "#####\n");

  walk (game, "rlrll");
  assert_at (game->world.hero, 3, 1);
}

static void
test_enemies_use_no_door (void)
{
  for (const char *door = "=LO"; *door != '\0'; door++)
    {
      g_autofree char *picture = g_strdup_printf ("######\n#@%c.b#\n######\n", *door);
      g_autoptr (Labyrinth) game = labyrinth_from_picture (picture);

      wait_seconds (game, 10);
      g_assert_cmpint (game->hits, ==, 0);
    }
}

static void
test_teleporter_works_both_ways (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#######\n"
                                                       "#@O#O.#\n"
                                                       "#######\n");

  walk (game, "r");
  wait_seconds (game, 1);
  assert_at (game->world.hero, 4, 1);
  walk (game, "rl");
  assert_at (game->world.hero, 2, 1);
}

static void
test_decoy_holds_a_hunter_off (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("###########\n"
                                                       "#...*@...b#\n"
                                                       "###########\n");

  walk (game, "l");
  give_input (game, (GkInput) { .action = TRUE }, 1);
  walk (game, "ll");
  wait_seconds (game, 4.4);
  assert_at (game->world.enemies[0].mover, 4, 1);
  g_assert_cmpint (game->world.decoys, ==, 0);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_darkness_hides_the_door_until_it_is_found (void)
{
  g_autoptr (Labyrinth) lit = create_state (&labyrinth_rules, 1, 15);
  g_autoptr (Labyrinth) dark = create_state (&labyrinth_rules, 1, 16);

  g_assert_true (labyrinth_has_seen (lit, lit->maze->exit));
  g_assert_true (labyrinth_has_seen (dark, dark->maze->start));
  g_assert_false (labyrinth_has_seen (dark, dark->maze->exit));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mechanics/lock-and-exit-need-every-key", test_lock_and_exit_need_every_key);
  g_test_add_func ("/mechanics/gate-lets-through-only-while-open",
                   test_gate_lets_through_only_while_open);
  g_test_add_func ("/mechanics/one-way-door-has-no-way-back", test_one_way_door_has_no_way_back);
  g_test_add_func ("/mechanics/enemies-use-no-door", test_enemies_use_no_door);
  g_test_add_func ("/mechanics/teleporter-works-both-ways", test_teleporter_works_both_ways);
  g_test_add_func ("/mechanics/decoy-holds-a-hunter-off", test_decoy_holds_a_hunter_off);
  g_test_add_func ("/mechanics/darkness-hides-the-door-until-it-is-found",
                   test_darkness_hides_the_door_until_it_is_found);
  return g_test_run ();
}
