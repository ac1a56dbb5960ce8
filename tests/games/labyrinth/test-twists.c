/* Tests of what the Daily Heist's twists do in Labyrinth. */
#include "games/labyrinth/picture.h"

#define CORRIDOR                                                                                   \
  "###########>#\n"                                                                                \
  "#@ooo$......#\n"                                                                                \
  "#############\n"

static Labyrinth *
twist (GkTwist twist, const char *picture)
{
  Labyrinth *game = labyrinth_from_picture (picture);

  game->leg = (GkLeg) { twist, game->maze->level };
  game->world.twist = twist;
  return game;
}

static Labyrinth *
begin_leg (GkTwist twist)
{
  int day = GK_FIRST_DAY;
  GkSetup setup;

  while (gk_day_get_twist (day) != twist)
    day++;
  setup = gk_day_get_setup (day, &labyrinth_rules);
  return labyrinth_rules.create (&setup);
}

static int
score_treasure (GkTwist kind, int hits)
{
  g_autoptr (Labyrinth) game = twist (kind, CORRIDOR);

  game->hits = hits;
  walk (game, "rrrr");
  return game->score.parts[LAB_SCORE_TREASURE];
}

static void
test_twist_weighs_the_score (void)
{
  g_assert_cmpint (score_treasure (GK_TWIST_GOLD_RUSH, 0), ==,
                   2L * score_treasure (GK_NO_TWIST, 0));
  g_assert_cmpint (score_treasure (GK_TWIST_DANGER, 0), ==, score_treasure (GK_NO_TWIST, 2));
  g_assert_cmpint (score_treasure (GK_TWIST_DANGER, 2), ==, 2L * score_treasure (GK_NO_TWIST, 2));
}

static void
test_leg_begins_with_what_its_twist_gives (void)
{
  g_autoptr (Labyrinth) bull = begin_leg (GK_TWIST_BULL), tricks = begin_leg (GK_TWIST_TRICKS),
                        alert = begin_leg (GK_TWIST_ALERT);

  g_assert_cmpint (bull->hearts, ==, 6);
  g_assert_true (lab_world_has_perk (&bull->world, LAB_PERK_HELMET));
  g_assert_false (bull->world.alarm);
  g_assert_cmpint (tricks->world.decoys, ==, 5);
  g_assert_cmpint (alert->world.alarm, ==, lab_level_has (alert->maze->level, LAB_MECHANIC_ALARM));
}

static void
test_short_fuse_rises_and_falls_at_once (void)
{
  g_autoptr (Labyrinth) game = twist (GK_TWIST_SHORT_FUSE, CORRIDOR);

  walk (game, "rrr");
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 4);
  wait_seconds (game, 1);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 3);
}

static void
test_gem_frightens_on_a_bounty_hunt (void)
{
  g_autoptr (Labyrinth) game = twist (GK_TWIST_BOUNTY, CORRIDOR);

  walk (game, "rrr");
  g_assert_cmpint (game->world.fright_ticks, ==, 0);
  walk (game, "r");
  g_assert_cmpint (game->world.fright_ticks, >, 0);
}

static void
test_multiplier_on_tiptoe_lasts_until_you_are_noticed (void)
{
  g_autoptr (Labyrinth) game = twist (GK_TWIST_TIPTOE, "####################>#\n"
                                                       "#@ooooo.............c#\n"
                                                       "######################\n");

  walk (game, "rrrrr");
  wait_seconds (game, 10);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 2);
  while (game->world.enemies[0].state == LAB_CALM)
    walk (game, "r");
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_cmpint (lab_world_get_multiplier (&game->world), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/labyrinth/twists/twist-weighs-the-score", test_twist_weighs_the_score);
  g_test_add_func ("/labyrinth/twists/leg-begins-with-what-its-twist-gives",
                   test_leg_begins_with_what_its_twist_gives);
  g_test_add_func ("/labyrinth/twists/short-fuse-rises-and-falls-at-once",
                   test_short_fuse_rises_and_falls_at_once);
  g_test_add_func ("/labyrinth/twists/gem-frightens-on-a-bounty-hunt",
                   test_gem_frightens_on_a_bounty_hunt);
  g_test_add_func ("/labyrinth/twists/multiplier-on-tiptoe-lasts-until-you-are-noticed",
                   test_multiplier_on_tiptoe_lasts_until_you_are_noticed);
  return g_test_run ();
}
