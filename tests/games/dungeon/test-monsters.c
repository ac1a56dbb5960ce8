/* Tests of how each kind of monster behaves. */
#include "games/dungeon/content/groups.h"
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/fire.h"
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
  g_assert_cmpint (dun_monsters.length, ==, 55);
  for (int i = 0; i < dun_monsters.length; i++)
    for (int j = 0; j < i; j++)
      {
        g_assert_cmphex (dun_monster_kind (i)->traits, !=, dun_monster_kind (j)->traits);
        g_assert_cmpint (dun_monster_kind (i)->glyph, !=, dun_monster_kind (j)->glyph);
      }
}

static void
test_every_trait_and_talent_belongs_to_something (void)
{
  DunPowers all = { 0 };

  for (int i = 0; i < dun_monsters.length; i++)
    all.traits |= dun_monster_kind (i)->traits | dun_monster_kind (i)->stages[0].gains |
                  dun_monster_kind (i)->stages[1].gains;
  for (int i = 0; i < dun_items.length + DUN_N_BOONS; i++)
    {
      DunPowers powers =
        i < DUN_N_BOONS ? dun_boon (i)->powers : dun_item_kind (i - DUN_N_BOONS)->powers;

      all.traits |= powers.traits;
      all.talents |= powers.talents;
    }
  g_assert_cmpint (__builtin_popcountll (all.traits), ==, DUN_N_TRAITS);
  g_assert_cmpint (__builtin_popcountll (all.talents), ==, DUN_N_TALENTS);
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
test_every_heavy_attack_is_marked_a_turn_ahead_and_hits_just_those_cells (void)
{
  for (int kind = 0; kind < dun_monsters.length; kind++)
    if (dun_monster_kind (kind)->traits & DUN_HEAVY_TRAITS)
      {
        g_autofree Dungeon *game = dungeon_from_picture (hall, dun_monster_kind (kind)->entry.id);

        g_test_message ("%s", dun_monster_kind (kind)->entry.id);
        game->monsters[0].offspring = DUN_MAX_MONSTERS;
        game->monsters[0].powers.traits &= ~(DUN_BIT (PULLS) | DUN_BIT (LEAPS) | DUN_BIT (BURNS));
        HERO (game)->hp = HERO (game)->powers.hp = 500;
        for (int turn = 0; turn < 20 && game->monsters[0].aim == 0; turn++)
          take_turns (game, ".");
        g_assert_true (dun_is_marked_by (game, &game->monsters[0], HERO (game)->cell));
        for (GkDirection way = GK_NOWHERE; way <= GK_LEFT; way++)
          {
            g_autofree Dungeon *trial = g_memdup2 (game, sizeof *game);
            int cell = dun_beside (HERO (game)->cell, way);

            if (cell == game->monsters[0].cell)
              continue;
            dungeon_rules.step (trial, &(GkInput) { .pressed = way, .action = TRUE }, NULL);
            g_assert_cmpint (trial->hits > game->hits, ==,
                             dun_is_marked_by (game, &game->monsters[0], cell));
          }
      }
}

static void
test_spider_leaves_one_web_and_crosses_it_freely (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#########\n#...@.m.#\n#########\n", "spider");
  int n_webs = 0;

  take_turns (game, ".l");
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    n_webs += game->tiles[cell] == DUN_WEB;
  g_assert_cmpint (n_webs, ==, 1);
  g_assert_cmpint (game->tiles[dun_cell (4, 1)], ==, DUN_WEB);
  take_turns (game, "l..");
  g_assert_cmpint (dun_x (game->monsters[0].cell), <=, 4);
  g_assert_cmpint (game->monsters[0].conditions[DUN_SNARED], ==, 0);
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

  game->heroes[0].gold = 100;
  take_turns (game, "..");
  g_assert_cmpint (game->heroes[0].gold, ==, 50);
  g_assert_cmpint (dun_x (game->monsters[0].cell), ==, 3);
  take_turns (game, "rrrr");
  g_assert_cmpint (game->heroes[0].gold, ==, 100);
}

static void
test_one_that_runs_away_can_be_caught (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######################\n"
                                                   "#@m..................#\n"
                                                   "######################\n",
                                                   "cutpurse");

  game->monsters[0].hp = game->monsters[0].stolen_gold = 1;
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
test_summoner_keeps_two_servants_at_a_time (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (hall, "necromancer");

  HERO (game)->hp = HERO (game)->powers.hp = 5000;
  for (int turn = 0; turn < 60; turn++)
    take_turns (game, ".");
  g_assert_cmpint (count_alive (game), ==, 3);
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

static void
test_stepping_to_and_fro_does_not_keep_a_monster_from_striking (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (hall, "goblin");

  take_turns (game, ".....");
  g_assert_cmpint (game->hits, ==, 1);
  take_turns (game, "u");
  g_assert_cmpint (game->hits, ==, 1);
  for (int step = 0; step < 10; step++)
    {
      GkDirection way = GK_UP + step % 4;

      while (!dun_is_free (game, dun_beside (HERO (game)->cell, way)))
        way = gk_direction_turn (way, 1);
      dungeon_rules.step (game, &(GkInput) { .pressed = way }, NULL);
    }
  g_assert_cmpint (game->hits, ==, 1 + 5);
}

static void
test_stepping_out_of_line_does_not_keep_an_archer_from_shooting (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (hall, "crossbowman");

  HERO (game)->hp = HERO (game)->powers.hp = 500;
  take_turns (game, ".udududud");
  g_assert_cmpint (game->hits, ==, 1 + 4);
}

static void
test_monster_goes_round_fire_or_else_through_it (void)
{
  g_autofree Dungeon *open = dungeon_from_picture (hall, "goblin");
  g_autofree Dungeon *passage = dungeon_from_picture ("########\n#@....m#\n########\n", "goblin");

  dun_ignite (open, dun_cell (7, 3));
  take_turns (open, "...");
  g_assert_cmpint (open->monsters[0].hp, ==, open->monsters[0].powers.hp);
  g_assert_cmpint (dun_x (open->monsters[0].cell), <, 7);
  dun_ignite (passage, dun_cell (6, 1));
  dun_ignite (passage, dun_cell (5, 1));
  take_turns (passage, "..");
  g_assert_cmpint (dun_x (passage->monsters[0].cell), ==, 4);
}

/* The hero holds a doorway, and a stunned monster takes up the one cell in front of it. */
static void
test_every_group_gets_at_a_hero_in_a_doorway (void)
{
  for (const DunGroup *group = dun_groups; group < dun_groups + dun_n_groups; group++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("##########\n"
                                                       "#..#.....#\n"
                                                       "#..#.....#\n"
                                                       "#..@m....#\n"
                                                       "#..#.....#\n"
                                                       "#..#.....#\n"
                                                       "##########\n",
                                                       "goblin");

      HERO (game)->hp = HERO (game)->powers.hp = 5000;
      game->monsters[0].powers = (DunPowers) { .hp = 5000 };
      game->monsters[0].hp = 4000;
      game->monsters[0].conditions[DUN_STUNNED] = 100;
      for (int i = 0; i < DUN_MAX_GROUP_SIZE && group->members[i] != NULL; i++)
        dun_add_monster (game, gk_content_find (&dun_monsters, group->members[i]),
                         dun_cell (7, 1 + i))
          ->alert_turns = DUN_ALERT_TURNS;
      for (int turn = 0; turn < 12; turn++)
        take_turns (game, ".");
      if (game->hits == 0)
        g_test_fail_printf ("%s, %s", group->members[0], group->members[1]);
    }
}

static void
test_archer_is_not_lured_round_a_corner_and_doors_stay_open (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("##########\n"
                                                   "#..#######\n"
                                                   "#..#######\n"
                                                   "#.@+....m#\n"
                                                   "##########\n",
                                                   "slinger");

  take_turns (game, "rl");
  g_assert_true (game->visible[dun_cell (6, 3)]);
  take_turns (game, "uu........");
  g_assert_cmpint (dun_x (game->monsters[0].cell), >, 3);
}

static void
test_leech_grows_worse_until_it_has_to_move (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#.@m#\n#####\n", "leech");
  const DunActor *leech = &game->monsters[0];

  take_turns (game, "..");
  g_assert_cmpint (dun_get_attack (game, leech), ==, leech->powers.attack + 4);
  take_turns (game, "l");
  g_assert_cmpint (dun_get_attack (game, leech), ==, leech->powers.attack);
}

static void
test_skeleton_gets_up_unless_its_bones_are_trodden_on (void)
{
  g_autofree Dungeon *left = dungeon_from_picture ("####\n#@m#\n####\n", "skeleton");
  g_autofree Dungeon *trodden = dungeon_from_picture ("####\n#@m#\n####\n", "skeleton");

  left->monsters[0].hp = trodden->monsters[0].hp = 1;
  take_turns (left, "r..");
  g_assert_cmpint (count_alive (left), ==, 0);
  take_turns (left, ".");
  g_assert_cmpint (left->monsters[0].hp, ==, left->monsters[0].powers.hp);
  take_turns (trodden, "rrl......");
  g_assert_cmpint (count_alive (trodden), ==, 0);
}

static void
test_troll_regrows_unless_it_burns (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@Wm#\n#####\n", "troll");
  DunActor *troll = &game->monsters[0];

  troll->hp = 10;
  dun_afflict (game, troll, DUN_BURNING, 1);
  take_turns (game, ".");
  g_assert_cmpint (troll->hp, ==, 8);
  take_turns (game, ".");
  g_assert_cmpint (troll->hp, ==, 8 + troll->powers.hp / 6);
}

static void
test_wraith_leaps_behind_you_and_saps_your_charges (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#.@..m#\n#######\n", "wraith");

  game->heroes[0].charges[0] = 3;
  take_turns (game, ".");
  g_assert_cmpint (game->monsters[0].cell, ==, dun_cell (1, 1));
  g_assert_cmpint (game->heroes[0].charges[0], ==, 1);
}

static void
test_vampire_is_strengthened_by_a_death_in_its_group (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@mWm#\n######\n", "vampire");
  DunActor *other = &game->monsters[1];

  game->monsters[0].hp = other->hp = 1;
  take_turns (game, "r");
  g_assert_cmpint (other->hp, ==, other->powers.hp);
  g_assert_cmpint (dun_get_attack (game, other), ==, other->powers.attack + 3);
}

static void
test_duellist_answers_a_blow_while_its_guard_is_up (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n#@m#\n####\n", "duellist");

  HERO (game)->hp = HERO (game)->powers.hp = 500;
  take_turns (game, ".r");
  g_assert_cmpint (game->monsters[0].hp, ==, game->monsters[0].powers.hp);
  g_assert_cmpint (game->hits, ==, 3);
  take_turns (game, "r");
  g_assert_cmpint (game->monsters[0].hp, <, game->monsters[0].powers.hp);
  g_assert_cmpint (game->hits, ==, 3);
}

static void
test_dodged_charge_ends_against_the_wall_or_in_a_pit (void)
{
  g_autofree Dungeon *wall = dungeon_from_picture ("######\n#.####\n#@..m#\n######\n", "boar");
  g_autofree Dungeon *pit = dungeon_from_picture ("#######\n##.####\n#V@..m#\n#######\n", "boar");

  take_turns (wall, ".u..");
  g_assert_cmpint (wall->monsters[0].cell, ==, dun_cell (1, 2));
  g_assert_cmpint (wall->hits, ==, 0);
  take_turns (pit, ".u");
  g_assert_cmpint (count_alive (pit), ==, 0);
}

static gboolean
has_way_out (const Dungeon *game, const DunActor *monster)
{
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    if (dun_beside (monster->aim, way) != monster->cell &&
        !dun_is_marked_by (game, monster, dun_beside (monster->aim, way)))
      return TRUE;
  return FALSE;
}

static void
test_every_marked_attack_can_be_dodged_on_open_ground (void)
{
  for (DunTrait attack = DUN_SLAMS; attack <= DUN_CROSSES; attack++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("#######\n"
                                                       "#@....#\n"
                                                       "#.....#\n"
                                                       "#..m..#\n"
                                                       "#.....#\n"
                                                       "#.....#\n"
                                                       "#######\n",
                                                       "rat");
      DunActor *monster = game->monsters;
      int n_aims = 0;

      monster->powers.traits = G_GUINT64_CONSTANT (1) << attack;
      for (monster->aim = 0; monster->aim < DUN_N_CELLS; monster->aim++)
        if (monster->aim != monster->cell && dun_distance (monster->aim, monster->cell) <= 2 &&
            dun_is_marked_by (game, monster, monster->aim))
          {
            g_assert_true (has_way_out (game, monster));
            n_aims++;
          }
      g_assert_cmpint (n_aims, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/monsters/no-two-kinds-differ-in-numbers-alone",
                   test_no_two_kinds_differ_in_numbers_alone);
  g_test_add_func ("/monsters/every-trait-and-talent-belongs-to-something",
                   test_every_trait_and_talent_belongs_to_something);
  g_test_add_func ("/monsters/hostile-one-comes-on-sight-and-peaceful-one-does-not",
                   test_hostile_one_comes_on_sight_and_peaceful_one_does_not);
  g_test_add_func ("/monsters/every-heavy-attack-is-marked-a-turn-ahead-and-hits-just-those-cells",
                   test_every_heavy_attack_is_marked_a_turn_ahead_and_hits_just_those_cells);
  g_test_add_func ("/monsters/spider-leaves-one-web-and-crosses-it-freely",
                   test_spider_leaves_one_web_and_crosses_it_freely);
  g_test_add_func ("/monsters/archer-shoots-along-a-line-only",
                   test_archer_shoots_along_a_line_only);
  g_test_add_func ("/monsters/thief-runs-with-half-the-gold-until-it-is-killed",
                   test_thief_runs_with_half_the_gold_until_it_is_killed);
  g_test_add_func ("/monsters/one-that-runs-away-can-be-caught",
                   test_one_that_runs_away_can_be_caught);
  g_test_add_func ("/monsters/slime-splits-once-and-the-half-scores-nothing",
                   test_slime_splits_once_and_the_half_scores_nothing);
  g_test_add_func ("/monsters/summoner-keeps-two-servants-at-a-time",
                   test_summoner_keeps_two_servants_at_a_time);
  g_test_add_func ("/monsters/healer-mends-an-ally", test_healer_mends_an_ally);
  g_test_add_func ("/monsters/ambusher-lies-still-until-you-are-close",
                   test_ambusher_lies_still_until_you_are_close);
  g_test_add_func ("/monsters/armour-eater-takes-defence-for-the-floor",
                   test_armour_eater_takes_defence_for_the_floor);
  g_test_add_func ("/monsters/stepping-to-and-fro-does-not-keep-a-monster-from-striking",
                   test_stepping_to_and_fro_does_not_keep_a_monster_from_striking);
  g_test_add_func ("/monsters/stepping-out-of-line-does-not-keep-an-archer-from-shooting",
                   test_stepping_out_of_line_does_not_keep_an_archer_from_shooting);
  g_test_add_func ("/monsters/monster-goes-round-fire-or-else-through-it",
                   test_monster_goes_round_fire_or_else_through_it);
  g_test_add_func ("/monsters/every-group-gets-at-a-hero-in-a-doorway",
                   test_every_group_gets_at_a_hero_in_a_doorway);
  g_test_add_func ("/monsters/archer-is-not-lured-round-a-corner-and-doors-stay-open",
                   test_archer_is_not_lured_round_a_corner_and_doors_stay_open);
  g_test_add_func ("/monsters/leech-grows-worse-until-it-has-to-move",
                   test_leech_grows_worse_until_it_has_to_move);
  g_test_add_func ("/monsters/skeleton-gets-up-unless-its-bones-are-trodden-on",
                   test_skeleton_gets_up_unless_its_bones_are_trodden_on);
  g_test_add_func ("/monsters/troll-regrows-unless-it-burns", test_troll_regrows_unless_it_burns);
  g_test_add_func ("/monsters/wraith-leaps-behind-you-and-saps-your-charges",
                   test_wraith_leaps_behind_you_and_saps_your_charges);
  g_test_add_func ("/monsters/vampire-is-strengthened-by-a-death-in-its-group",
                   test_vampire_is_strengthened_by_a_death_in_its_group);
  g_test_add_func ("/monsters/duellist-answers-a-blow-while-its-guard-is-up",
                   test_duellist_answers_a_blow_while_its_guard_is_up);
  g_test_add_func ("/monsters/dodged-charge-ends-against-the-wall-or-in-a-pit",
                   test_dodged_charge_ends_against_the_wall_or_in_a_pit);
  g_test_add_func ("/monsters/every-marked-attack-can-be-dodged-on-open-ground",
                   test_every_marked_attack_can_be_dodged_on_open_ground);
  return g_test_run ();
}
