/* Tests of where the cursor goes while aiming. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/charges.h"
#include "games/dungeon/view/aim-choice.h"

#define DASH ((GkInput) { .command = DUN_ABILITY })

static DunOutlook *
aim_dash (Dungeon *game)
{
  DunOutlook *outlook;

  game->heroes[0].kit = gk_content_find (&dun_kits, "rogue");
  dun_charge_fully (game, HERO (game));
  outlook = dun_outlook_new (game, &game->heroes[0]);
  dun_outlook_aim (outlook, game, DASH);
  return outlook;
}

static int
choose_dash (Dungeon *game)
{
  g_autoptr (DunOutlook) outlook = aim_dash (game);

  return dun_choose_aim (game, outlook, DASH);
}

static void
test_one_press_picks_the_direction_and_more_the_distance (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n"
                                                   "#####.#\n"
                                                   "#####.#\n"
                                                   "#....@#\n"
                                                   "#######\n",
                                                   NULL);
  g_autoptr (DunOutlook) outlook = aim_dash (game);
  static const int columns[] = { 3, 2, 1, 3 };
  int cursor = dun_cell (5, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      cursor = dun_turn_aim (game, outlook, DASH, cursor, GK_LEFT);
      g_assert_cmpint (cursor, ==, dun_cell (columns[i], 3));
    }
  g_assert_cmpint (dun_turn_aim (game, outlook, DASH, cursor, GK_UP), ==, dun_cell (5, 1));
  g_assert_cmpint (dun_turn_aim (game, outlook, DASH, cursor, GK_RIGHT), ==, dun_cell (6, 3));
}

static void
test_first_aim_prefers_a_kill_and_then_two_targets (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("########\n#.m@mm.#\n########\n", "ogre");

  g_assert_cmpint (choose_dash (game), ==, dun_cell (6, 1));
  game->monsters[0].hp = 1;
  g_assert_cmpint (choose_dash (game), ==, dun_cell (1, 1));
}

static void
test_first_aim_is_not_onto_a_marked_cell (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@m..#\n######\n", "ogre");

  game->monsters[0].powers.traits = DUN_BIT (SLAMS);
  game->monsters[0].aim = HERO (game)->cell;
  g_assert_cmpint (choose_dash (game), ==, dun_cell (4, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/aiming/one-press-picks-the-direction-and-more-the-distance",
                   test_one_press_picks_the_direction_and_more_the_distance);
  g_test_add_func ("/aiming/first-aim-prefers-a-kill-and-then-two-targets",
                   test_first_aim_prefers_a_kill_and_then_two_targets);
  g_test_add_func ("/aiming/first-aim-is-not-onto-a-marked-cell",
                   test_first_aim_is_not_onto_a_marked_cell);
  return g_test_run ();
}
