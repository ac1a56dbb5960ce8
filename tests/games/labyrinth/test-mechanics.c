/* Tests Labyrinth's doors, gates, teleporters, decoys, darkness, goals and breaks in play. */
#include "games/labyrinth/content/actions.h"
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

static Labyrinth *
create_gloomy_corridor (void)
{
  Labyrinth *game = labyrinth_from_picture ("##########################>#\n"
                                            "#@.........................#\n"
                                            "############################\n");

  game->maze->goal = LAB_GOAL_GLOOM;
  return game;
}

static void
test_gloom_hurts_and_then_retreats (void)
{
  g_autoptr (Labyrinth) game = create_gloomy_corridor ();

  hold (game, GK_RIGHT, 20 * LAB_HERO_TICKS_PER_CELL);
  for (int hearts = 3; hearts > 1; hearts--)
    {
      int ticks = lab_world_get_ticks_to_gloom (&game->world, game->maze, game->world.hero.cell);

      g_assert_cmpint (ticks, >, LAB_SAFE_TICKS + LAB_TICK_HZ);
      give_input (game, (GkInput) { 0 }, ticks - 1);
      g_assert_cmpint (game->hearts, ==, hearts);
      give_input (game, (GkInput) { 0 }, 1);
      g_assert_cmpint (game->hearts, ==, hearts - 1);
    }
}

static void
test_gloom_is_named_as_the_cause (void)
{
  g_autoptr (Labyrinth) game = create_gloomy_corridor ();

  wait_seconds (game, 20);
  g_assert_cmpint (labyrinth_rules.status (game).outcome, ==, GK_LOST);
  g_assert_cmpstr (labyrinth_rules.status (game).cause->id, ==, "gloom");
}

static int
sneak_prize_after (const char *steps)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##>####\n"
                                                       "#@...s#\n"
                                                       "#######\n");

  game->maze->goal = LAB_GOAL_SNEAK;
  walk (game, steps);
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
  g_assert_cmpint (game->hits, ==, 0);
  return game->score.parts[LAB_SCORE_FEATS];
}

static void
test_sneak_wins_a_prize_unless_a_sleeper_wakes (void)
{
  g_assert_cmpint (sneak_prize_after ("ru"), ==, 1000);
  g_assert_cmpint (sneak_prize_after ("rrlu"), ==, 0);
}

static void
test_vault_door_needs_all_the_gold (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##>##\n"
                                                       "#i@i#\n"
                                                       "#####\n");

  walk (game, "lru");
  assert_at (game->world.hero, 2, 1);
  walk (game, "rlu");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 100);
}

static void
test_nothing_moves_after_a_break_until_a_press (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n"
                                                       "#!.@..p#\n"
                                                       "########\n");

  give_input (game, (GkInput) { .value = LAB_AFTER_BREAK }, 1);
  give_input (game, (GkInput) { .held = GK_LEFT }, 5 * LAB_TICK_HZ);
  assert_at (game->world.hero, 3, 1);
  assert_at (game->world.enemies[0].mover, 6, 1);
  g_assert_cmpint (game->world.tick, ==, 0);
  walk (game, "l");
  assert_at (game->world.hero, 2, 1);
  wait_seconds (game, 1.5);
  g_assert_cmpint (game->hearts, ==, 2);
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
  g_test_add_func ("/mechanics/gloom-hurts-and-then-retreats", test_gloom_hurts_and_then_retreats);
  g_test_add_func ("/mechanics/gloom-is-named-as-the-cause", test_gloom_is_named_as_the_cause);
  g_test_add_func ("/mechanics/sneak-wins-a-prize-unless-a-sleeper-wakes",
                   test_sneak_wins_a_prize_unless_a_sleeper_wakes);
  g_test_add_func ("/mechanics/vault-door-needs-all-the-gold", test_vault_door_needs_all_the_gold);
  g_test_add_func ("/mechanics/nothing-moves-after-a-break-until-a-press",
                   test_nothing_moves_after_a_break_until_a_press);
  return g_test_run ();
}
