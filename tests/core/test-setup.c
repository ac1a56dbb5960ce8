/* Tests of a setup's tier. */
#include "core/gk-arguments.h"
#include "core/gk-save.h"
#include "games/dungeon/content/tiers.h"
#include "games/dungeon/dungeon.h"
#include "games/labyrinth/labyrinth.h"

static void
test_tier_is_0_until_it_is_set_and_leaves_the_kits_alone (void)
{
  GkSetup setup = gk_setup_new (&dungeon_coop_rules, 1, 1);
  g_autofree Dungeon *game = NULL;

  g_assert_cmpint (gk_setup_get_tier (&setup), ==, 0);
  gk_setup_choose (&setup, GK_OPTION_PICK, "rogue");
  gk_setup_choose (&setup, GK_OPTION_FRIEND_PICK, "hunter");
  gk_setup_set_tier (&setup, DUN_THICK_HIDES);
  g_assert_cmpstr (gk_setup_get_choice (&setup, GK_OPTION_TIER)->id, ==, "10");
  g_assert_cmpstr (gk_setup_get_board (&setup), ==, "dungeon-pair");
  game = dungeon_coop_rules.create (&setup);
  g_assert_cmpstr (dun_kit (game->heroes[GK_HOST].kit)->entry.id, ==, "rogue");
  g_assert_cmpstr (dun_kit (game->heroes[GK_FRIEND].kit)->entry.id, ==, "hunter");
}

static void
test_game_without_tiers_has_only_tier_0 (void)
{
  GkSetup setup = gk_setup_new (&labyrinth_rules, 1, 1);

  gk_setup_set_tier (&setup, 0);
  g_assert_cmpint (gk_setup_get_tier (&setup), ==, 0);
  g_assert_cmpint (gk_rules_get_last_tier (&labyrinth_rules), ==, 0);
  g_assert_false (gk_argument_parse_choice ("tier", "0", &setup, NULL));
}

static void
test_tier_of_an_argument_comes_back_from_a_save (void)
{
  GkSetup setup = gk_setup_new (&dungeon_rules, 1, 1), loaded;
  g_autofree char *text = NULL, *name = NULL;
  GkState *state;

  g_assert_true (gk_argument_parse_choice ("tier", "3", &setup, NULL));
  state = dungeon_rules.create (&setup);
  text = gk_save_write (&setup, state);
  dungeon_rules.free (state);
  dungeon_rules.free (gk_save_read (&dungeon_rules, text, &loaded, NULL));
  name = gk_option_name_choice (gk_rules_find_option (&dungeon_rules, GK_OPTION_TIER),
                                gk_setup_get_tier (&loaded));
  g_assert_cmpstr (name, ==, "Tier 3: Tough Guardians");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setup/tier-is-0-until-it-is-set-and-leaves-the-kits-alone",
                   test_tier_is_0_until_it_is_set_and_leaves_the_kits_alone);
  g_test_add_func ("/setup/game-without-tiers-has-only-tier-0",
                   test_game_without_tiers_has_only_tier_0);
  g_test_add_func ("/setup/tier-of-an-argument-comes-back-from-a-save",
                   test_tier_of_an_argument_comes_back_from_a_save);
  return g_test_run ();
}
