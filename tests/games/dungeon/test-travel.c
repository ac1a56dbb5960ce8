/* Tests of what the player's travel and exploring keep out of. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"

#include <string.h>

static void
travel (Dungeon *game, int cell)
{
  for (GkDirection way;
       game->turn < 40 && (way = dun_travel_to (game, &game->heroes[0], cell)) != GK_NOWHERE;)
    dungeon_rules.step (game, &(GkInput) { .pressed = way }, NULL);
}

static void
test_rooted_archer_hunts_only_along_its_lines (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n"
                                                   "#@...#\n"
                                                   "#...m#\n"
                                                   "######\n",
                                                   "snapvine");

  g_assert_false (dun_is_hunted (game, &game->heroes[0]));
  take_turns (game, "d");
  g_assert_true (dun_is_hunted (game, &game->heroes[0]));
}

static void
test_travel_goes_round_an_archers_line (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n"
                                                   "#..m..#\n"
                                                   "#@....#\n"
                                                   "#..I..#\n"
                                                   "#.....#\n"
                                                   "#######\n",
                                                   "snapvine");

  memcpy (game->known, game->tiles, sizeof game->known);
  travel (game, dun_cell (5, 2));
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (5, 2));
  g_assert_cmpint (HERO (game)->hp, ==, 30);
}

static void
test_exploring_keeps_out_of_the_line_of_an_archer_that_is_remembered (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#########\n"
                                                   "#@....m.#\n"
                                                   "#.#######\n"
                                                   "#.#######\n"
                                                   "#########\n",
                                                   "snapvine");

  dun_add_loot (game, dun_item_new ("gold", 5), dun_cell (3, 1));
  take_turns (game, "dd...............");
  g_assert_false (game->visible[game->monsters[0].cell]);
  g_assert_cmpint (game->monsters[0].alert_turns, ==, 0);
  g_assert_cmpint (dun_travel_explore (game, &game->heroes[0]), ==, GK_NOWHERE);
}

static void
test_hunted_hero_may_step_along_a_line (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@...m#\n#######\n", "slinger");

  g_assert_cmpint (dun_travel_to (game, &game->heroes[0], dun_cell (4, 1)), ==, GK_RIGHT);
}

static void
test_travel_crosses_a_web_only_if_it_must_and_nothing_hunts (void)
{
  g_autofree Dungeon *hunted = dungeon_from_picture ("########\n#m.@w..#\n########\n", "goblin");
  g_autofree Dungeon *game = dungeon_from_picture ("########\n"
                                                   "#@w.w..#\n"
                                                   "#...####\n"
                                                   "########\n",
                                                   NULL);

  g_assert_cmpint (dun_travel_to (game, &game->heroes[0], dun_cell (3, 1)), ==, GK_DOWN);
  travel (game, dun_cell (6, 1));
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (6, 1));

  g_assert_cmpint (dun_travel_to (hunted, &hunted->heroes[0], dun_cell (6, 1)), ==, GK_NOWHERE);
  HERO (hunted)->powers.traits = DUN_BIT (STEADY);
  g_assert_cmpint (dun_travel_to (hunted, &hunted->heroes[0], dun_cell (6, 1)), ==, GK_RIGHT);
}

static void
test_hero_may_walk_out_of_the_line_of_an_archer_that_has_yet_to_notice (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("########\n#..@..m#\n########\n", "snapvine");

  game->monsters[0].alert_turns = 0;
  g_assert_cmpint (dun_travel_to (game, &game->heroes[0], dun_cell (1, 1)), ==, GK_LEFT);
}

static void
test_travel_never_strikes_a_monster_that_has_not_noticed (void)
{
  g_autofree Dungeon *room = dungeon_from_picture ("#####\n"
                                                   "#@m.#\n"
                                                   "#...#\n"
                                                   "#####\n",
                                                   "skeleton");
  g_autofree Dungeon *passage = dungeon_from_picture ("#####\n#@m.#\n#####\n", "skeleton");

  room->monsters[0].alert_turns = passage->monsters[0].alert_turns = 0;
  g_assert_cmpint (dun_travel_to (room, room->heroes, HERO (room)->cell + 2), ==, GK_DOWN);
  g_assert_cmpint (dun_travel_to (passage, passage->heroes, HERO (passage)->cell + 2), ==,
                   GK_NOWHERE);
  g_assert_cmpint (dun_travel_to (room, room->heroes, room->monsters[0].cell), ==, GK_RIGHT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/travel/rooted-archer-hunts-only-along-its-lines",
                   test_rooted_archer_hunts_only_along_its_lines);
  g_test_add_func ("/travel/travel-goes-round-an-archers-line",
                   test_travel_goes_round_an_archers_line);
  g_test_add_func ("/travel/exploring-keeps-out-of-the-line-of-an-archer-that-is-remembered",
                   test_exploring_keeps_out_of_the_line_of_an_archer_that_is_remembered);
  g_test_add_func ("/travel/hunted-hero-may-step-along-a-line",
                   test_hunted_hero_may_step_along_a_line);
  g_test_add_func ("/travel/travel-crosses-a-web-only-if-it-must-and-nothing-hunts",
                   test_travel_crosses_a_web_only_if_it_must_and_nothing_hunts);
  g_test_add_func ("/travel/hero-may-walk-out-of-the-line-of-an-archer-that-has-yet-to-notice",
                   test_hero_may_walk_out_of_the_line_of_an_archer_that_has_yet_to_notice);
  g_test_add_func ("/travel/never-strikes-a-monster-that-has-not-noticed",
                   test_travel_never_strikes_a_monster_that_has_not_noticed);
  return g_test_run ();
}
