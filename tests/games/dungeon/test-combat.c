/* Tests of blows, terrain, and winning or losing a run. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/preview.h"

static const char cell_for_two[] = "####\n"
                                   "#@m#\n"
                                   "####\n";

static void
test_blow_is_attack_minus_defence (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (cell_for_two, "goblin");
  const DunActor *goblin = &game->monsters[0];

  take_turns (game, "r");
  g_assert_cmpint (goblin->hp, ==, goblin->powers.hp - (5 - goblin->powers.defence));
  g_assert_cmpint (HERO (game)->hp, ==, 30 - (goblin->powers.attack - 1));
}

static void
test_blow_that_does_nothing_cracks_for_five_turns (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (cell_for_two, "beetle");
  DunActor *beetle = &game->monsters[0];

  beetle->powers.defence = 5;
  take_turns (game, "r");
  g_assert_cmpint (beetle->hp, ==, beetle->powers.hp);
  take_turns (game, "r....");
  g_assert_cmpint (beetle->hp, ==, beetle->powers.hp - 1);
  g_assert_cmpint (dun_get_defence (game, beetle), ==, 4);
  take_turns (game, ".");
  g_assert_cmpint (dun_get_defence (game, beetle), ==, 5);
}

static void
test_walking_into_a_wall_takes_no_turn_and_waiting_heals_nothing (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("###\n#@#\n###\n", NULL);

  HERO (game)->hp = 10;
  take_turns (game, "urdl..........");
  g_assert_cmpint (game->turn, ==, 10);
  g_assert_cmpint (HERO (game)->hp, ==, 10);
}

static void
test_fatal_step_is_foreseen_and_names_its_cause (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n"
                                                   "#.@^#\n"
                                                   "#####\n",
                                                   NULL);
  g_autofree DunPreview *left = NULL, *right = NULL;

  HERO (game)->hp = 2;
  left = dun_preview (game, &(GkInput) { .pressed = GK_LEFT });
  right = dun_preview (game, &(GkInput) { .pressed = GK_RIGHT });
  g_assert_false (dun_preview_is_fatal (left));
  g_assert_true (dun_preview_is_fatal (right));
  g_assert_cmpstr (right->tally.harms[0].cause->id, ==, "spikes");
  take_turns (game, "r");
  g_assert_cmpstr (dungeon_rules.status (game).cause->id, ==, "spikes");
}

static void
test_weapons_strike_in_their_patterns (void)
{
  static const struct
  {
    const char *weapon;
    int n_struck;
  } cases[] = { { "sword", 1 }, { "spear", 2 }, { "axe", 3 }, { "flail", 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("######\n"
                                                       "#m.m.#\n"
                                                       "#m@mm#\n"
                                                       "#..m.#\n"
                                                       "######\n",
                                                       "goblin");
      int n_struck = 0;

      HERO (game)->powers.traits =
        dun_item_kind (dun_item_new (cases[i].weapon, 1).kind)->powers.traits;
      take_turns (game, "r");
      for (int j = 0; j < game->n_monsters; j++)
        n_struck += game->monsters[j].hp < game->monsters[j].powers.hp;
      g_assert_cmpint (n_struck, ==, cases[i].n_struck);
    }
}

static void
test_grass_and_doors_hide_what_is_behind (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#########\n"
                                                   "#.+.@\"\".#\n"
                                                   "#########\n",
                                                   NULL);

  g_assert_false (game->visible[dun_cell (1, 1)]);
  g_assert_false (game->visible[dun_cell (6, 1)]);
  take_turns (game, "r");
  g_assert_true (game->visible[dun_cell (6, 1)]);
  g_assert_false (game->visible[dun_cell (7, 1)]);
}

static void
test_fire_runs_through_grass_and_stops_at_water (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("############\n"
                                                   "#@..\"\"\"\"~\"\"#\n"
                                                   "############\n",
                                                   NULL);

  use_item (game, "fire-flask", 3, 1);
  take_turns (game, "..........");
  g_assert_cmpint (game->tiles[dun_cell (7, 1)], ==, DUN_ASH);
  g_assert_cmpint (game->tiles[dun_cell (9, 1)], ==, DUN_GRASS);
  g_assert_cmpint (game->fire[dun_cell (7, 1)], ==, 0);
}

static void
test_water_puts_out_fire_and_hampers_blows (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n#@~#\n####\n", NULL);

  dun_afflict (game, HERO (game), DUN_BURNING, 5);
  take_turns (game, ".r..");
  g_assert_cmpint (HERO (game)->hp, ==, 28);
  g_assert_cmpint (dun_get_attack (game, HERO (game)), ==, 3);
}

static void
test_stairs_are_barred_until_the_guardian_is_dead (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@>m#\n#####\n", "rat-king");

  game->monsters[0].hp = 1;
  game->monsters[0].resting = TRUE;
  take_turns (game, "r");
  dungeon_rules.step (game, &(GkInput) { .command = DUN_CLIMB }, NULL);
  g_assert_cmpint (game->floor, ==, 1);
  take_turns (game, "r");
  dungeon_rules.step (game, &(GkInput) { .command = DUN_CLIMB }, NULL);
  g_assert_cmpint (game->floor, ==, 2);
  g_assert_cmpint (game->heroes[0].n_offers, ==, 3);
}

static void
test_boss_has_three_forms_and_the_last_wins (void)
{
  g_autofree Dungeon *game = dungeon_from_picture (cell_for_two, "king");

  game->floor = DUN_N_FLOORS;
  HERO (game)->powers.attack = 1000;
  take_turns (game, "rr");
  g_assert_cmpint (game->outcome, ==, GK_PLAYING);
  take_turns (game, "r");
  g_assert_cmpint (game->outcome, ==, GK_WON);
  g_assert_cmpint (game->score[DUN_SCORE_VICTORY], ==, 5000 + 5000 - 3);
}

static void
test_what_is_thrown_has_none_of_the_weapons_traits (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@..m#\n######\n", "ogre");
  DunActor *ogre = &game->monsters[0];

  ogre->powers.defence = 2;
  HERO (game)->powers.traits = DUN_BIT (PIERCES) | DUN_BIT (OPENS) | DUN_BIT (POISONS);
  use_item (game, "knife", 4, 1);
  g_assert_cmpint (ogre->hp, ==, ogre->powers.hp - 3);
  g_assert_cmpint (HERO (game)->blows, ==, 0);
}

static void
test_kegs_set_each_other_off (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#########\n#@..KK.m#\n#########\n", "snapvine");

  game->monsters[0].cell = dun_cell (6, 1);
  use_item (game, "knife", 4, 1);
  g_assert_cmpint (game->tiles[dun_cell (5, 1)], ==, DUN_ASH);
  g_assert_cmpint (game->monsters[0].hp, ==, game->monsters[0].powers.hp - 4 - 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/combat/blow-is-attack-minus-defence", test_blow_is_attack_minus_defence);
  g_test_add_func ("/combat/blow-that-does-nothing-cracks-for-five-turns",
                   test_blow_that_does_nothing_cracks_for_five_turns);
  g_test_add_func ("/combat/walking-into-a-wall-takes-no-turn-and-waiting-heals-nothing",
                   test_walking_into_a_wall_takes_no_turn_and_waiting_heals_nothing);
  g_test_add_func ("/combat/fatal-step-is-foreseen-and-names-its-cause",
                   test_fatal_step_is_foreseen_and_names_its_cause);
  g_test_add_func ("/combat/weapons-strike-in-their-patterns",
                   test_weapons_strike_in_their_patterns);
  g_test_add_func ("/combat/grass-and-doors-hide-what-is-behind",
                   test_grass_and_doors_hide_what_is_behind);
  g_test_add_func ("/combat/fire-runs-through-grass-and-stops-at-water",
                   test_fire_runs_through_grass_and_stops_at_water);
  g_test_add_func ("/combat/water-puts-out-fire-and-hampers-blows",
                   test_water_puts_out_fire_and_hampers_blows);
  g_test_add_func ("/combat/stairs-are-barred-until-the-guardian-is-dead",
                   test_stairs_are_barred_until_the_guardian_is_dead);
  g_test_add_func ("/combat/boss-has-three-forms-and-the-last-wins",
                   test_boss_has_three_forms_and_the_last_wins);
  g_test_add_func ("/combat/what-is-thrown-has-none-of-the-weapons-traits",
                   test_what_is_thrown_has_none_of_the_weapons_traits);
  g_test_add_func ("/combat/kegs-set-each-other-off", test_kegs_set_each_other_off);
  return g_test_run ();
}
