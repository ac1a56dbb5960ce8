/* Tests of how each kind of monster behaves. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/threats.h"

static const char hall[] = "###########\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#..@....m.#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "###########\n";

static int
count_alive (const Dungeon *game)
{
  int count = 0;

  for (int i = 0; i < game->n_monsters; i++)
    count += game->monsters[i].hp > 0;
  return count;
}

static void
test_no_two_kinds_differ_in_numbers_alone (void)
{
  g_assert_cmpint (dun_monsters.length, >=, 40);
  for (int i = 0; i < dun_monsters.length; i++)
    for (int j = 0; j < i; j++)
      {
        g_assert_cmphex (dun_monster_kind (i)->traits, !=, dun_monster_kind (j)->traits);
        g_assert_cmpint (dun_monster_kind (i)->entry.sprite.frame, !=,
                         dun_monster_kind (j)->entry.sprite.frame);
      }
}

static void
test_hostile_one_comes_on_sight_and_peaceful_one_does_not (void)
{
  g_autofree Dungeon *goblin = dungeon_from_picture (hall, "goblin");
  g_autofree Dungeon *boar = dungeon_from_picture (hall, "boar");

  goblin->monsters[0].alert_turns = boar->monsters[0].alert_turns = 0;
  take_turns (goblin, "......");
  g_assert_cmpint (goblin->hits, ==, 1);
  for (int turn = 0; turn < 200; turn++)
    take_turns (boar, ".");
  g_assert_cmpint (boar->hits, ==, 0);
}

static void
test_every_heavy_attack_is_marked_a_turn_ahead_and_can_be_stepped_out_of (void)
{
  for (int kind = 0; kind < dun_monsters.length; kind++)
    if (dun_monster_kind (kind)->traits & DUN_HEAVY_TRAITS)
      {
        g_autofree Dungeon *game = dungeon_from_picture (hall, dun_monster_kind (kind)->entry.id);
        int n_escapes = 0;

        game->monsters[0].offspring = DUN_MAX_MONSTERS;
        for (int turn = 0; turn < 20 && game->monsters[0].aim == 0; turn++)
          take_turns (game, ".");
        g_assert_true (dun_is_marked (game, HERO (game)->cell));
        for (const char *way = ".udl"; *way != '\0'; way++)
          {
            g_autofree Dungeon *trial = g_memdup2 (game, sizeof *game);

            take_turns (trial, (char[]) { *way, 0 });
            g_assert_cmpint (trial->hits > game->hits, ==,
                             dun_is_marked (game, HERO (trial)->cell));
            n_escapes += trial->hits == game->hits;
          }
        g_assert_cmpint (n_escapes, >, 0);
      }
}

static void
test_archer_shoots_along_a_line_only (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (hall, "snapvine");

  take_turns (game, "....");
  g_assert_cmpint (game->hits, ==, 2);
  take_turns (game, "u....");
  g_assert_cmpint (game->hits, ==, 2);
}

static void
test_thief_runs_with_half_the_gold_until_it_is_killed (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@m.#\n#####\n", "cutpurse");

  game->score[DUN_SCORE_TREASURE] = 100;
  take_turns (game, "..");
  g_assert_cmpint (game->score[DUN_SCORE_TREASURE], ==, 50);
  g_assert_cmpint (dun_x (game->monsters[0].cell), ==, 3);
  take_turns (game, "rrrr");
  g_assert_cmpint (game->score[DUN_SCORE_TREASURE], ==, 100);
}

static void
test_one_that_runs_away_can_be_caught (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######################\n"
                                                   "#@m..................#\n"
                                                   "######################\n",
                                                   "bat");

  game->monsters[0].hp = 1;
  take_turns (game, ".rrrrrrrr");
  g_assert_cmpint (count_alive (game), ==, 0);
}

static void
test_slime_splits_once_and_the_half_scores_nothing (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@m.#\n#####\n", "slime");

  HERO (game)->hp = HERO (game)->powers.hp = 500;
  take_turns (game, "r");
  g_assert_cmpint (count_alive (game), ==, 2);
  take_turns (game, "rrrrrrrrrr");
  g_assert_cmpint (count_alive (game), ==, 0);
  g_assert_cmpint (game->score[DUN_SCORE_MONSTERS], ==,
                   dun_monster_get_points (game->monsters[0].kind));
}

static void
test_summoner_runs_out_of_servants (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (hall, "necromancer");

  HERO (game)->hp = HERO (game)->powers.hp = 5000;
  for (int turn = 0; turn < 60; turn++)
    take_turns (game, ".");
  g_assert_cmpint (count_alive (game), ==, 4);
}

static void
test_healer_mends_an_ally (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@Wmm#\n######\n", "shaman");

  game->monsters[0].hp = 1;
  take_turns (game, ".");
  g_assert_cmpint (game->monsters[0].hp, ==, 1 + game->monsters[0].powers.hp / 3);
}

static void
test_ambusher_lies_still_until_you_are_close (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (hall, "viper");

  game->monsters[0].alert_turns = 0;
  take_turns (game, "rr.....");
  g_assert_cmpint (game->monsters[0].cell, ==, dun_cell (8, 3));
  take_turns (game, "r");
  g_assert_cmpint (game->hits, ==, 1);
}

static void
test_armour_eater_takes_defence_for_the_floor (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#>@m#\n#####\n", "rust-crab");

  take_turns (game, ".l");
  g_assert_cmpint (HERO (game)->corrosion, ==, 1);
  dungeon_rules.step (game, &(GkInput) { .command = DUN_CLIMB }, NULL);
  g_assert_cmpint (HERO (game)->corrosion, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/monsters/no-two-kinds-differ-in-numbers-alone",
                   test_no_two_kinds_differ_in_numbers_alone);
  g_test_add_func ("/monsters/hostile-one-comes-on-sight-and-peaceful-one-does-not",
                   test_hostile_one_comes_on_sight_and_peaceful_one_does_not);
  g_test_add_func ("/monsters/every-heavy-attack-is-marked-a-turn-ahead-and-can-be-stepped-out-of",
                   test_every_heavy_attack_is_marked_a_turn_ahead_and_can_be_stepped_out_of);
  g_test_add_func ("/monsters/archer-shoots-along-a-line-only",
                   test_archer_shoots_along_a_line_only);
  g_test_add_func ("/monsters/thief-runs-with-half-the-gold-until-it-is-killed",
                   test_thief_runs_with_half_the_gold_until_it_is_killed);
  g_test_add_func ("/monsters/one-that-runs-away-can-be-caught",
                   test_one_that_runs_away_can_be_caught);
  g_test_add_func ("/monsters/slime-splits-once-and-the-half-scores-nothing",
                   test_slime_splits_once_and_the_half_scores_nothing);
  g_test_add_func ("/monsters/summoner-runs-out-of-servants", test_summoner_runs_out_of_servants);
  g_test_add_func ("/monsters/healer-mends-an-ally", test_healer_mends_an_ally);
  g_test_add_func ("/monsters/ambusher-lies-still-until-you-are-close",
                   test_ambusher_lies_still_until_you_are_close);
  g_test_add_func ("/monsters/armour-eater-takes-defence-for-the-floor",
                   test_armour_eater_takes_defence_for_the_floor);
  return g_test_run ();
}
