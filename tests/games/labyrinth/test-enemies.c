/* Tests how each kind of Labyrinth enemy notices, hunts and hurts the hero. */
#include "games/labyrinth/picture.h"
#include "games/labyrinth/rules/enemies.h"

#define CELL LAB_HERO_TICKS_PER_CELL

static void
test_patroller_hurts_a_player_who_stands_still (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n"
                                                       "#!.@..p#\n"
                                                       "########\n");

  wait_seconds (game, 2);
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_patroller_keeps_to_its_patrol (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n"
                                                       "#@!...p#\n"
                                                       "########\n");

  wait_seconds (game, 20);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_hit_makes_the_player_safe_for_two_seconds (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("####\n"
                                                       "#@p#\n"
                                                       "####\n");

  walk (game, "r");
  wait_seconds (game, 1.8);
  g_assert_cmpint (game->hearts, ==, 2);
  wait_seconds (game, 0.2);
  g_assert_cmpint (game->hearts, ==, 1);
}

static void
test_nobody_runs_through_a_charge (void)
{
  for (int delay = 0; delay < 5 * CELL; delay++)
    {
      g_autoptr (Labyrinth) game = labyrinth_from_picture ("##########\n"
                                                           "#@......h#\n"
                                                           "##########\n");

      give_input (game, (GkInput) { 0 }, delay);
      hold (game, GK_RIGHT, 7 * CELL);
      g_assert_cmpint (game->hearts, ==, 1);
    }
}

static void
test_every_hunter_stands_and_warns_first (void)
{
  for (const char *letter = "csblafh"; *letter != '\0'; letter++)
    {
      g_autofree char *picture = g_strdup_printf ("#######\n#@~.%c.#\n#######\n", *letter);
      g_autoptr (Labyrinth) game = labyrinth_from_picture (picture);
      const LabEnemy *enemy = &game->world.enemies[0];
      int warned = 0;

      for (int tick = 0; tick < 3 * LAB_TICK_HZ && enemy->state != LAB_HUNTING; tick++)
        {
          give_input (game, (GkInput) { .pressed = tick == 0 ? GK_RIGHT : GK_NOWHERE }, 1);
          warned += enemy->state == LAB_WARNING;
        }
      g_assert_cmpint (enemy->state, ==, LAB_HUNTING);
      g_assert_cmpint (warned, >=, LAB_TICK_HZ / 2);
      assert_at (enemy->mover, 4, 1);
    }
}

static void
test_chaser_hunts_on_sight_only (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#######\n"
                                                       "#....c#\n"
                                                       "#@#####\n"
                                                       "#######\n");

  wait_seconds (game, 5);
  assert_at (game->world.enemies[0].mover, 5, 1);
  walk (game, "u");
  wait_seconds (game, 2);
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_chaser_gives_up_after_two_corners (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("########\n"
                                                       "#@....c#\n"
                                                       "#.######\n"
                                                       "#.######\n"
                                                       "#......#\n"
                                                       "########\n");

  wait_seconds (game, 0.2);
  walk (game, "dddrrrr");
  wait_seconds (game, 8);
  g_assert_cmpint (game->hits, ==, 0);
  assert_at (game->world.enemies[0].mover, 6, 1);
}

static void
test_sleeper_wakes_only_when_you_come_close (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("######\n"
                                                       "#@..s#\n"
                                                       "######\n");

  wait_seconds (game, 5);
  g_assert_cmpint (game->hits, ==, 0);
  walk (game, "r");
  wait_seconds (game, 2);
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_listener_flies_to_the_noise_and_not_the_hero (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("###########\n"
                                                       "#.@~.....l#\n"
                                                       "###########\n");

  wait_seconds (game, 3);
  assert_at (game->world.enemies[0].mover, 9, 1);
  walk (game, "rll");
  wait_seconds (game, 1.8);
  assert_at (game->world.enemies[0].mover, 3, 1);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_ambusher_aims_ahead_of_the_hero (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#########\n"
                                                       "#@......#\n"
                                                       "###.##.##\n"
                                                       "###a...##\n"
                                                       "#########\n");

  wait_seconds (game, 2);
  assert_at (game->world.enemies[0].mover, 6, 1);
}

/* Where the enemy is heading when it reaches a hero who stands in the middle of a hall. */
static GkDirection
heading_at_touch (char letter)
{
  g_autofree char *picture = g_strdup_printf ("#########\n"
                                              "#.......#\n"
                                              "#.......#\n"
                                              "#.......#\n"
                                              "#..@...%c#\n"
                                              "#########\n",
                                              letter);
  g_autoptr (Labyrinth) game = labyrinth_from_picture (picture);

  while (game->hits == 0 && game->world.tick < 10 * LAB_TICK_HZ)
    give_input (game, (GkInput) { 0 }, 1);
  g_assert_cmpint (game->hits, ==, 1);
  return game->world.enemies[0].mover.heading;
}

static void
test_flanker_comes_from_the_side (void)
{
  g_assert_cmpint (heading_at_touch ('c'), ==, GK_LEFT);
  g_assert_cmpint (heading_at_touch ('f'), ==, GK_DOWN);
}

static void
test_charger_misses_a_player_who_steps_aside (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#########\n"
                                                       "#..@...h#\n"
                                                       "###.#####\n"
                                                       "#########\n");

  wait_seconds (game, 0.5);
  walk (game, "d");
  wait_seconds (game, 1.2);
  assert_at (game->world.enemies[0].mover, 1, 1);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_brute_takes_two_hearts_and_is_named_as_the_cause (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#####\n"
                                                       "#@.b#\n"
                                                       "#####\n");

  wait_seconds (game, 2);
  g_assert_cmpint (game->hearts, ==, 1);
  wait_seconds (game, 10);
  g_assert_cmpint (game->hearts, ==, 0);
  g_assert_cmpstr (labyrinth_rules.status (game).cause->id, ==, "brute");
}

static void
test_whatever_follows_the_hero_can_be_outrun (void)
{
  for (const char *letter = "csbf"; *letter != '\0'; letter++)
    g_assert_cmpint (lab_enemy_kind (lab_enemy_kind_from_letter (*letter))->hunt_ticks_per_cell, >,
                     CELL);
}

/* The hits for stepping into a stoker's beat, well behind it, after @seconds. */
static int
hits_behind_stoker (double seconds)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#########\n"
                                                       "#!.....e#\n"
                                                       "#####@###\n"
                                                       "#########\n");

  wait_seconds (game, seconds);
  walk (game, "u");
  g_assert_cmpint (lab_x (lab_mover_get_nearest_cell (&game->world.enemies[0].mover)), <=, 3);
  return game->hits;
}

static void
test_stokers_trail_burns_until_it_cools (void)
{
  g_assert_cmpint (hits_behind_stoker (1.3), ==, 1);
  g_assert_cmpint (hits_behind_stoker (2), ==, 0);
}

static void
test_ghost_comes_through_a_wall (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("######\n"
                                                       "#@##g#\n"
                                                       "######\n");

  wait_seconds (game, 3);
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_mirror_copies_steps_with_left_and_right_swapped (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("###########\n"
                                                       "#..@...r..#\n"
                                                       "#.........#\n"
                                                       "###########\n");

  wait_seconds (game, 1);
  assert_at (game->world.enemies[0].mover, 7, 1);
  walk (game, "ld");
  assert_at (game->world.enemies[0].mover, 8, 2);
  walk (game, "rru");
  assert_at (game->world.enemies[0].mover, 6, 1);
  walk (game, "r");
  g_assert_cmpint (game->hearts, ==, 2);
}

static void
test_ghost_cannot_hit_a_hero_who_has_reached_the_door (void)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("#####\n"
                                                       "#.g.#\n"
                                                       "##>##\n"
                                                       "#.@.#\n"
                                                       "#####\n");

  game->hearts = 1;
  give_input (game, (GkInput) { 0 }, 49);
  walk (game, "u");
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/enemies/patroller-hurts-a-player-who-stands-still",
                   test_patroller_hurts_a_player_who_stands_still);
  g_test_add_func ("/enemies/patroller-keeps-to-its-patrol", test_patroller_keeps_to_its_patrol);
  g_test_add_func ("/enemies/hit-makes-the-player-safe-for-two-seconds",
                   test_hit_makes_the_player_safe_for_two_seconds);
  g_test_add_func ("/enemies/nobody-runs-through-a-charge", test_nobody_runs_through_a_charge);
  g_test_add_func ("/enemies/every-hunter-stands-and-warns-first",
                   test_every_hunter_stands_and_warns_first);
  g_test_add_func ("/enemies/chaser-hunts-on-sight-only", test_chaser_hunts_on_sight_only);
  g_test_add_func ("/enemies/chaser-gives-up-after-two-corners",
                   test_chaser_gives_up_after_two_corners);
  g_test_add_func ("/enemies/sleeper-wakes-only-when-you-come-close",
                   test_sleeper_wakes_only_when_you_come_close);
  g_test_add_func ("/enemies/listener-flies-to-the-noise-and-not-the-hero",
                   test_listener_flies_to_the_noise_and_not_the_hero);
  g_test_add_func ("/enemies/ambusher-aims-ahead-of-the-hero",
                   test_ambusher_aims_ahead_of_the_hero);
  g_test_add_func ("/enemies/flanker-comes-from-the-side", test_flanker_comes_from_the_side);
  g_test_add_func ("/enemies/charger-misses-a-player-who-steps-aside",
                   test_charger_misses_a_player_who_steps_aside);
  g_test_add_func ("/enemies/brute-takes-two-hearts-and-is-named-as-the-cause",
                   test_brute_takes_two_hearts_and_is_named_as_the_cause);
  g_test_add_func ("/enemies/whatever-follows-the-hero-can-be-outrun",
                   test_whatever_follows_the_hero_can_be_outrun);
  g_test_add_func ("/enemies/stokers-trail-burns-until-it-cools",
                   test_stokers_trail_burns_until_it_cools);
  g_test_add_func ("/enemies/ghost-comes-through-a-wall", test_ghost_comes_through_a_wall);
  g_test_add_func ("/enemies/mirror-copies-steps-with-left-and-right-swapped",
                   test_mirror_copies_steps_with_left_and_right_swapped);
  g_test_add_func ("/enemies/ghost-cannot-hit-a-hero-who-has-reached-the-door",
                   test_ghost_cannot_hit_a_hero_who_has_reached_the_door);
  return g_test_run ();
}
