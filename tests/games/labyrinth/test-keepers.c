/* Tests how each of Labyrinth's keepers is tricked, and the crown and its Warden. */
#include "games/labyrinth/picture.h"

static const char mole_arena[] = "#######\n"
                                 "#X...4#\n"
                                 "#@#####\n"
                                 "#..####\n"
                                 "#.#####\n"
                                 "#######\n";

static const char octopus_arena[] = "#############\n"
                                    "#O#OX......5#\n"
                                    "####@########\n"
                                    "#############\n";

static const char crown_room[] = "##>#######\n"
                                 "#.@W....6#\n"
                                 "##########\n";

static int
count_tricks (const Labyrinth *game)
{
  return __builtin_popcount (lab_world_get_keys (&game->world, game->maze));
}

static void
wait_for_keeper (Labyrinth *game, LabEnemyState state)
{
  for (int tick = 0; tick < 10 * LAB_TICK_HZ && game->world.enemies[0].state != state; tick++)
    give_input (game, (GkInput) { 0 }, 1);
  g_assert_cmpint (game->world.enemies[0].state, ==, state);
}

/* Waits for the keeper's warning, takes @steps, and waits until the keeper is in @state. */
static void
dodge (Labyrinth *game, const char *steps, LabEnemyState state)
{
  wait_for_keeper (game, LAB_WARNING);
  walk (game, steps);
  wait_for_keeper (game, state);
}

static void
test_ram_is_tricked_by_a_charge_that_ends_on_a_cross (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#########\n"
                                                       "#X.@...1#\n"
                                                       "###.#####\n"
                                                       "#########\n");

  dodge (game, "d", LAB_STUNNED);
  g_assert_cmpint (count_tricks (game), ==, 1);
  walk (game, "ull");
  assert_at (game->world.enemies[0].mover, 1, 1);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_ram_is_not_tricked_by_a_charge_over_a_cross (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#########\n"
                                                       "#.X@...1#\n"
                                                       "###.#####\n"
                                                       "#########\n");

  dodge (game, "d", LAB_RESTING);
  assert_at (game->world.enemies[0].mover, 1, 1);
  g_assert_cmpint (count_tricks (game), ==, 0);
}

static void
test_bear_is_tricked_in_a_gate_as_the_spikes_rise (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##############\n"
                                                       "#@......G...2#\n"
                                                       "##############\n");

  give_input (game, (GkInput) { 0 }, LAB_GATE_OPEN_TICKS);
  g_assert_cmpint (count_tricks (game), ==, 0);
  give_input (game, (GkInput) { 0 }, 1);
  g_assert_cmpint (count_tricks (game), ==, 1);
}

static void
test_bear_is_not_tricked_if_it_comes_early_or_late (void)
{
  g_autoptr (Labyrinth) early = labyrinth_from_picture ("###########\n"
                                                        "#@......G2#\n"
                                                        "###########\n");
  g_autoptr (Labyrinth) late = labyrinth_from_picture ("##################\n"
                                                       "#@......G.......2#\n"
                                                       "##################\n");

  wait_seconds (early, 3);
  assert_at (early->world.enemies[0].mover, 1, 1);
  g_assert_cmpint (count_tricks (early), ==, 0);
  wait_seconds (late, 3);
  assert_at (late->world.enemies[0].mover, 9, 1);
  g_assert_cmpint (count_tricks (late), ==, 0);
}

static void
test_owl_is_tricked_by_a_creak_of_the_rotten_boards (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##############\n"
                                                       "#....@N.....3#\n"
                                                       "##############\n");

  walk (game, "rlllll");
  wait_for_keeper (game, LAB_STUNNED);
  g_assert_cmpint (count_tricks (game), ==, 1);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_owl_is_not_tricked_by_a_noise_beyond_the_boards (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("##############\n"
                                                       "#....@~N....3#\n"
                                                       "##############\n");

  walk (game, "rlllll");
  wait_for_keeper (game, LAB_RESTING);
  assert_at (game->world.enemies[0].mover, 6, 1);
  g_assert_cmpint (count_tricks (game), ==, 0);
}

static void
test_mole_is_tricked_by_a_hero_who_gets_out_of_sight (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (mole_arena);

  walk (game, "u");
  dodge (game, "ddr", LAB_STUNNED);
  g_assert_cmpint (count_tricks (game), ==, 1);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_mole_is_not_tricked_by_a_hero_who_stays_in_sight (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (mole_arena);

  walk (game, "u");
  dodge (game, "ddd", LAB_CALM);
  g_assert_cmpint (count_tricks (game), ==, 0);
  g_assert_cmpint (game->hits, ==, 1);
}

static void
test_octopus_is_tricked_by_a_teleport_as_it_lunges (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (octopus_arena);

  walk (game, "u");
  dodge (game, "l", LAB_STUNNED);
  g_assert_cmpint (count_tricks (game), ==, 1);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_octopus_is_not_tricked_by_leaving_early_or_on_foot (void)
{
  g_autoptr (Labyrinth) early = labyrinth_from_picture (octopus_arena);
  g_autoptr (Labyrinth) on_foot = labyrinth_from_picture (octopus_arena);

  walk (early, "ul");
  wait_seconds (early, 3);
  assert_at (early->world.hero, 1, 1);
  g_assert_cmpint (count_tricks (early), ==, 0);
  walk (on_foot, "u");
  dodge (on_foot, "d", LAB_RESTING);
  assert_at (on_foot->world.enemies[0].mover, 4, 1);
  g_assert_cmpint (count_tricks (on_foot), ==, 0);
}

static void
test_three_tricks_open_the_door (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#####>####\n"
                                                       "#X.@...1X#\n"
                                                       "###.######\n"
                                                       "###..#####\n"
                                                       "###X######\n"
                                                       "##########\n");

  dodge (game, "d", LAB_STUNNED);
  walk (game, "u");
  dodge (game, "d", LAB_STUNNED);
  g_assert_cmpint (count_tricks (game), ==, 2);
  walk (game, "urru");
  assert_at (game->world.hero, 5, 1);

  walk (game, "lldd");
  dodge (game, "r", LAB_STUNNED);
  wait_for_keeper (game, LAB_GONE);
  walk (game, "luurru");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
  g_assert_cmpint (game->score.parts[LAB_SCORE_FEATS], ==, 1000);
}

static void
test_crown_wakes_the_warden (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (crown_room);

  wait_seconds (game, 5);
  walk (game, "r");
  wait_seconds (game, 1);
  assert_at (game->world.enemies[0].mover, 8, 1);
  wait_seconds (game, 2);
  g_assert_cmpint (game->hearts, ==, 1);
}

static void
test_door_stays_shut_without_the_crown (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (crown_room);

  walk (game, "u");
  assert_at (game->world.hero, 2, 1);
  walk (game, "rlu");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
  g_assert_cmpint (game->score.parts[LAB_SCORE_TREASURE], ==, 5000);
}

static void
test_one_charge_costs_one_heart (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#########\n"
                                                       "#@.....1#\n"
                                                       "#########\n");

  wait_seconds (game, 5);
  g_assert_cmpint (game->hits, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keepers/ram-is-tricked-by-a-charge-that-ends-on-a-cross",
                   test_ram_is_tricked_by_a_charge_that_ends_on_a_cross);
  g_test_add_func ("/keepers/ram-is-not-tricked-by-a-charge-over-a-cross",
                   test_ram_is_not_tricked_by_a_charge_over_a_cross);
  g_test_add_func ("/keepers/bear-is-tricked-in-a-gate-as-the-spikes-rise",
                   test_bear_is_tricked_in_a_gate_as_the_spikes_rise);
  g_test_add_func ("/keepers/bear-is-not-tricked-if-it-comes-early-or-late",
                   test_bear_is_not_tricked_if_it_comes_early_or_late);
  g_test_add_func ("/keepers/owl-is-tricked-by-a-creak-of-the-rotten-boards",
                   test_owl_is_tricked_by_a_creak_of_the_rotten_boards);
  g_test_add_func ("/keepers/owl-is-not-tricked-by-a-noise-beyond-the-boards",
                   test_owl_is_not_tricked_by_a_noise_beyond_the_boards);
  g_test_add_func ("/keepers/mole-is-tricked-by-a-hero-who-gets-out-of-sight",
                   test_mole_is_tricked_by_a_hero_who_gets_out_of_sight);
  g_test_add_func ("/keepers/mole-is-not-tricked-by-a-hero-who-stays-in-sight",
                   test_mole_is_not_tricked_by_a_hero_who_stays_in_sight);
  g_test_add_func ("/keepers/octopus-is-tricked-by-a-teleport-as-it-lunges",
                   test_octopus_is_tricked_by_a_teleport_as_it_lunges);
  g_test_add_func ("/keepers/octopus-is-not-tricked-by-leaving-early-or-on-foot",
                   test_octopus_is_not_tricked_by_leaving_early_or_on_foot);
  g_test_add_func ("/keepers/three-tricks-open-the-door", test_three_tricks_open_the_door);
  g_test_add_func ("/keepers/crown-wakes-the-warden", test_crown_wakes_the_warden);
  g_test_add_func ("/keepers/door-stays-shut-without-the-crown",
                   test_door_stays_shut_without_the_crown);
  g_test_add_func ("/keepers/one-charge-costs-one-heart", test_one_charge_costs_one_heart);
  return g_test_run ();
}
