/* Tests Labyrinth's multiplier, alarm, moonstone and magpie. */
#include "games/labyrinth/picture.h"
#include "games/labyrinth/rules/enemy-ai.h"

static const char ten_coins[] = "##############\n"
                                "#@oooooooooop#\n"
                                "##############\n";

static const char magpie_and_ruby[] = "############\n"
                                      "#@...$.m...#\n"
                                      "############\n";

static void
test_every_fifth_treasure_raises_the_multiplier_up_to_five (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#################################\n"
                                                       "#@oooooooooooooooooooooooooooooo#\n"
                                                       "#################################\n");
  int expected = 0;

  for (int five = 1; five <= 6; five++)
    {
      g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, MIN (five, 5));
      walk (game, "rrrrr");
      expected += 5 * 10 * MIN (five, 5);
      g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, expected);
    }
}

static void
test_multiplier_times_out_a_step_at_a_time (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (ten_coins);

  walk (game, "rrrrrrrrrr");
  wait_seconds (game, 2.3);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 3);
  wait_seconds (game, 0.2);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 2);
  wait_seconds (game, 2.3);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 2);
  wait_seconds (game, 0.2);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 1);
}

static void
test_hit_ends_the_multiplier (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (ten_coins);

  walk (game, "rrrrrrrrrr");
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 3);
  walk (game, "r");
  g_assert_cmpint (game->hearts, ==, 2);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 1);
}

static void
test_alarm_doubles_the_treasure_after_the_chest (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("######\n"
                                                       "#@$C$#\n"
                                                       "######\n");

  walk (game, "rr");
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 200 + 500);
  walk (game, "r");
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 200 + 500 + 2 * 200);
}

static void
test_alarm_extends_senses_by_two_steps (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##########\n"
                                                       "#C@.....s#\n"
                                                       "##########\n");

  walk (game, "rr");
  wait_seconds (game, 3);
  assert_at (game->world.enemies[0].mover, 8, 1);
  walk (game, "lllrr");
  wait_seconds (game, 3);
  assert_at (game->world.enemies[0].mover, 8, 1);
  walk (game, "r");
  wait_seconds (game, 2);
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_moonstone_makes_a_hunter_flee (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##########\n"
                                                       "#@M.c....#\n"
                                                       "##########\n");

  walk (game, "r");
  wait_seconds (game, 5);
  assert_at (game->world.enemies[0].mover, 8, 1);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_each_catch_is_worth_twice_the_last (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n"
                                                       "#@M.ppp#\n"
                                                       "########\n");

  walk (game, "rrrrr");
  g_assert_cmpint (game->score.parts[LAB_SCORE_CATCHES], ==, 400 + 800 + 1600);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_caught_enemy_comes_back_but_not_onto_the_hero (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n"
                                                       "#@M...p#\n"
                                                       "########\n");

  walk (game, "rrrrr");
  wait_seconds (game, 15);
  g_assert_false (lab_enemy_is_present (&game->world.enemies[0]));
  g_assert_cmpint (game->hits, ==, 0);
  walk (game, "llll");
  wait_seconds (game, 1);
  g_assert_true (lab_enemy_is_present (&game->world.enemies[0]));
  walk (game, "rrrr");
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_enemies_hurt_again_after_the_moonstone (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("######\n"
                                                       "#@M.p#\n"
                                                       "######\n");

  walk (game, "r");
  wait_seconds (game, 6);
  walk (game, "rr");
  g_assert_cmpint (game->hearts, ==, 2);
  g_assert_cmpint (game->score.parts[LAB_SCORE_CATCHES], ==, 0);
}

static void
test_magpie_steals_a_gem_and_can_be_caught_for_it (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (magpie_and_ruby);

  wait_seconds (game, 2);
  walk (game, "rrrr");
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 0);
  walk (game, "rrrrr");
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 200);
  g_assert_cmpint (game->score.parts[LAB_SCORE_CATCHES], ==, 400);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_magpie_gets_away_with_the_gem (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (magpie_and_ruby);

  wait_seconds (game, 10);
  g_assert_true (lab_enemy_is_present (&game->world.enemies[0]));
  wait_seconds (game, 2);
  g_assert_false (lab_enemy_is_present (&game->world.enemies[0]));
  walk (game, "rrrrrrrrr");
  g_assert_cmpint (labyrinth_rules.status (game).score, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/greed/every-fifth-treasure-raises-the-multiplier-up-to-five",
                   test_every_fifth_treasure_raises_the_multiplier_up_to_five);
  g_test_add_func ("/greed/multiplier-times-out-a-step-at-a-time",
                   test_multiplier_times_out_a_step_at_a_time);
  g_test_add_func ("/greed/hit-ends-the-multiplier", test_hit_ends_the_multiplier);
  g_test_add_func ("/greed/alarm-doubles-the-treasure-after-the-chest",
                   test_alarm_doubles_the_treasure_after_the_chest);
  g_test_add_func ("/greed/alarm-extends-senses-by-two-steps",
                   test_alarm_extends_senses_by_two_steps);
  g_test_add_func ("/greed/moonstone-makes-a-hunter-flee", test_moonstone_makes_a_hunter_flee);
  g_test_add_func ("/greed/each-catch-is-worth-twice-the-last",
                   test_each_catch_is_worth_twice_the_last);
  g_test_add_func ("/greed/caught-enemy-comes-back-but-not-onto-the-hero",
                   test_caught_enemy_comes_back_but_not_onto_the_hero);
  g_test_add_func ("/greed/enemies-hurt-again-after-the-moonstone",
                   test_enemies_hurt_again_after_the_moonstone);
  g_test_add_func ("/greed/magpie-steals-a-gem-and-can-be-caught-for-it",
                   test_magpie_steals_a_gem_and_can_be_caught_for_it);
  g_test_add_func ("/greed/magpie-gets-away-with-the-gem", test_magpie_gets_away_with_the_gem);
  return g_test_run ();
}
