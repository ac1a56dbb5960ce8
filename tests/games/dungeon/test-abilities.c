/* Tests of abilities, their charges, and shoving. The hero has 5 attack, and a collision deals 2.
 */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/charges.h"

#define FOE(game, index) (&(game)->monsters[index])
#define LOST(actor) ((actor)->powers.hp - (actor)->hp)

static void
test_each_kit_has_two_abilities_of_its_own (void)
{
  int uses[DUN_N_ABILITIES] = { 0 };

  g_assert_cmpint (dun_kits.length, ==, 6);
  for (int kit = 0; kit < dun_kits.length; kit++)
    for (int slot = 0; slot < DUN_ABILITIES_PER_KIT; slot++)
      uses[dun_kit (kit)->abilities[slot]]++;
  for (int ability = 0; ability < DUN_N_ABILITIES; ability++)
    g_assert_cmpint (uses[ability], ==, 1);
}

static void
test_blows_charge_and_waiting_or_walking_does_not (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#.@m#\n#####\n", "snapvine");
  DunHero *hero = &game->heroes[0];
  GkInput shot = { .command = DUN_ABILITY, .x = 3, .y = 1 };

  FOE (game, 0)->hp = FOE (game, 0)->powers.hp = HERO (game)->hp = HERO (game)->powers.hp = 500;
  take_turns (game, "....lr....");
  dungeon_rules.step (game, &shot, NULL);
  g_assert_cmpint (game->turn, ==, 10);
  take_turns (game, "rr");
  g_assert_false (dun_is_charged (hero, 0));
  take_turns (game, "rrrrr");
  g_assert_cmpint (hero->charges[0], ==, dun_get_charges_needed (hero, 0));
  dungeon_rules.step (game, &shot, NULL);
  g_assert_cmpint (hero->charges[0], ==, 0);
  g_assert_true (dun_is_charged (hero, 1));
}

static void
test_bad_aim_costs_nothing (void)
{
  for (DunAbility ability = 0; ability < DUN_N_ABILITIES; ability++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@#m#\n#####\n", "goblin");

      if (dun_ability (ability)->aim == DUN_AIM_SELF)
        continue;
      use_ability (game, ability, 3, 1);
      use_ability (game, ability, 0, 0);
      use_ability (game, ability, -4, 900);
      g_assert_cmpint (game->turn, ==, 0);
    }
}

/* What a goblin loses when it is bashed into each tile. The blow itself takes 5 of its 50. */
static void
test_terrain_meets_a_shoved_monster (void)
{
  static const struct
  {
    char tile;
    int lost;
    const char *monster;
  } cases[] = {
    { '.', 5, "goblin" },
    { '#', 5 + 2, "goblin" },
    { '^', 5 + 4, "goblin" },
    { 'B', 5 + 2 + 2, "goblin" },
    { 'K', 5 + 2 + 4 + 2, "goblin" },
    { 'V', 50, "goblin" },
    { 'W', 50, "goblin" },
    { 'L', 50, "goblin" },
    { 'V', 5 + 2, "bat" },
    { 'W', 5 + 2, "toad" },
    { 'L', 4 + 2, "hellhound" },
    { 'V', 5 + 2, "rat-king" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *picture = g_strdup_printf ("######\n#@m.%c#\n######\n", cases[i].tile);
      g_autofree Dungeon *game = dungeon_from_picture (picture, cases[i].monster);

      g_test_message ("%s into %c", cases[i].monster, cases[i].tile);
      FOE (game, 0)->hp = FOE (game, 0)->powers.hp = 50;
      use_ability (game, DUN_BASH, 2, 1);
      g_assert_cmpint (LOST (FOE (game, 0)), ==, cases[i].lost);
    }
}

static void
test_collision_hurts_both_and_stuns_the_one_shoved (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@mm#\n#####\n", "goblin");

  use_ability (game, DUN_BASH, 2, 1);
  g_assert_cmpint (LOST (FOE (game, 0)), ==, 7);
  g_assert_cmpint (LOST (FOE (game, 1)), ==, 2);
  g_assert_cmpint (game->hits, ==, 0);
}

static void
test_marked_attack_moves_with_its_monster_and_hits_its_friends (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n"
                                                   "#@m..#\n"
                                                   "####m#\n"
                                                   "######\n",
                                                   "ogre");

  FOE (game, 0)->aim = HERO (game)->cell;
  FOE (game, 1)->resting = TRUE;
  use_ability (game, DUN_BASH, 2, 1);
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_cmpint (LOST (FOE (game, 1)), ==, FOE (game, 0)->powers.attack + 4);
}

static void
test_guard_blocks_everything_for_one_turn_and_answers (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#m@m#\n#####\n", "goblin");

  use_ability (game, DUN_GUARD, 0, 0);
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_cmpint (LOST (FOE (game, 0)) + LOST (FOE (game, 1)), ==, 10);
  take_turns (game, ".");
  g_assert_cmpint (game->hits, ==, 2);
}

static void
test_dash_strikes_each_monster_that_it_passes (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@mVm.#\n#######\n", "goblin");

  use_ability (game, DUN_DASH, 5, 1);
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (5, 1));
  g_assert_cmpint (LOST (FOE (game, 0)) + LOST (FOE (game, 1)), ==, 10);
}

static void
test_decoy_draws_attacks_for_two_turns (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@m.#\n#####\n", "goblin");

  use_ability (game, DUN_DECOY, 3, 1);
  take_turns (game, ".");
  g_assert_cmpint (game->hits, ==, 0);
  take_turns (game, ".");
  g_assert_cmpint (game->hits, ==, 1);
}

static void
test_piercing_shot_and_flame_jet_strike_a_whole_line (void)
{
  g_autofree Dungeon *shot = dungeon_from_picture ("########\n#@.mm.V#\n########\n", "goblin");
  g_autofree Dungeon *jet = dungeon_from_picture ("########\n#@.mm.V#\n########\n", "goblin");

  use_ability (shot, DUN_PIERCING_SHOT, 2, 1);
  g_assert_cmpint (LOST (FOE (shot, 0)) + LOST (FOE (shot, 1)), ==, 10);
  g_assert_cmpint (FOE (shot, 0)->cell, ==, dun_cell (3, 1));
  use_ability (jet, DUN_FLAME_JET, 2, 1);
  g_assert_cmpint (LOST (FOE (jet, 0)) + LOST (FOE (jet, 1)), ==, 14);
  g_assert_cmpint (jet->fire[dun_cell (5, 1)], ==, 0);
}

static void
test_jaws_catch_a_monster_and_not_the_hero (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#########\n#.@....m#\n#########\n", "goblin");

  use_ability (game, DUN_JAW_TRAP, 3, 1);
  take_turns (game, "rll..");
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_cmpint (LOST (FOE (game, 0)), ==, 4);
  g_assert_cmpint (FOE (game, 0)->cell, ==, dun_cell (3, 1));
}

static void
test_concussion_shoves_outwards (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n"
                                                   "###V##\n"
                                                   "###m##\n"
                                                   "#@.mmV\n"
                                                   "######\n",
                                                   "goblin");

  use_ability (game, DUN_CONCUSSION, 3, 3);
  g_assert_cmpint (FOE (game, 0)->hp + FOE (game, 2)->hp, ==, 0);
  g_assert_cmpint (FOE (game, 1)->cell, ==, dun_cell (3, 3));
}

static void
test_hook_drags_over_traps_and_hurl_throws_behind (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("########\n#V@.^.m#\n########\n", "ogre");

  use_ability (game, DUN_HOOK, 3, 1);
  g_assert_cmpint (FOE (game, 0)->cell, ==, dun_cell (3, 1));
  g_assert_cmpint (LOST (FOE (game, 0)), ==, 5 + 4);
  use_ability (game, DUN_HURL, 3, 1);
  g_assert_cmpint (FOE (game, 0)->hp, ==, 0);
}

static void
test_lightning_jumps_twice_and_water_doubles_it (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("##########\n#@.m.mm.m#\n##########\n", "ogre");

  game->tiles[FOE (game, 1)->cell] = DUN_WATER;
  use_ability (game, DUN_CHAIN_LIGHTNING, 3, 1);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (LOST (FOE (game, i)), ==, ((int[]) { 5, 10, 5, 0 })[i]);
}

static void
test_switch_leaves_a_monster_under_the_blast (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@..mm#\n#######\n", "spider");

  FOE (game, 1)->aim = HERO (game)->cell;
  use_ability (game, DUN_SWITCH, 4, 1);
  g_assert_cmpint (game->hits, ==, 0);
  g_assert_cmpint (LOST (FOE (game, 0)), ==, FOE (game, 1)->powers.attack + 4);
}

static void
test_no_ability_gets_a_hero_into_a_locked_vault (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@H..#\n######\n", NULL);

  use_ability (game, DUN_DASH, 4, 1);
  use_ability (game, DUN_DECOY, 3, 1);
  use_item (game, "fire-flask", 4, 1);
  g_assert_cmpint (game->turn, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/abilities/each-kit-has-two-abilities-of-its-own",
                   test_each_kit_has_two_abilities_of_its_own);
  g_test_add_func ("/abilities/blows-charge-and-waiting-or-walking-does-not",
                   test_blows_charge_and_waiting_or_walking_does_not);
  g_test_add_func ("/abilities/bad-aim-costs-nothing", test_bad_aim_costs_nothing);
  g_test_add_func ("/abilities/terrain-meets-a-shoved-monster",
                   test_terrain_meets_a_shoved_monster);
  g_test_add_func ("/abilities/collision-hurts-both-and-stuns-the-one-shoved",
                   test_collision_hurts_both_and_stuns_the_one_shoved);
  g_test_add_func ("/abilities/marked-attack-moves-with-its-monster-and-hits-its-friends",
                   test_marked_attack_moves_with_its_monster_and_hits_its_friends);
  g_test_add_func ("/abilities/guard-blocks-everything-for-one-turn-and-answers",
                   test_guard_blocks_everything_for_one_turn_and_answers);
  g_test_add_func ("/abilities/dash-strikes-each-monster-that-it-passes",
                   test_dash_strikes_each_monster_that_it_passes);
  g_test_add_func ("/abilities/decoy-draws-attacks-for-two-turns",
                   test_decoy_draws_attacks_for_two_turns);
  g_test_add_func ("/abilities/piercing-shot-and-flame-jet-strike-a-whole-line",
                   test_piercing_shot_and_flame_jet_strike_a_whole_line);
  g_test_add_func ("/abilities/jaws-catch-a-monster-and-not-the-hero",
                   test_jaws_catch_a_monster_and_not_the_hero);
  g_test_add_func ("/abilities/concussion-shoves-outwards", test_concussion_shoves_outwards);
  g_test_add_func ("/abilities/hook-drags-over-traps-and-hurl-throws-behind",
                   test_hook_drags_over_traps_and_hurl_throws_behind);
  g_test_add_func ("/abilities/lightning-jumps-twice-and-water-doubles-it",
                   test_lightning_jumps_twice_and_water_doubles_it);
  g_test_add_func ("/abilities/switch-leaves-a-monster-under-the-blast",
                   test_switch_leaves_a_monster_under_the_blast);
  g_test_add_func ("/abilities/no-ability-gets-a-hero-into-a-locked-vault",
                   test_no_ability_gets_a_hero_into_a_locked_vault);
  return g_test_run ();
}
