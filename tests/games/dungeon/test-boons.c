/* Tests of which boons are offered, and of what talents do. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/boon-offers.h"
#include "games/dungeon/rules/conditions.h"
#include "games/dungeon/rules/hero.h"
#include "support.h"

#include <string.h>

#define FOE(game, index) (&(game)->monsters[index])
#define LOST(actor) ((actor)->powers.hp - (actor)->hp)

static void
assert_sound_offers (const DunHero *hero, const int *last_offers)
{
  g_assert_cmpint (hero->n_offers, ==, DUN_N_OFFERS);
  for (int i = 0; i < hero->n_offers; i++)
    {
      const DunBoon *boon = dun_boon (hero->offers[i]);

      g_assert_cmpint (hero->boons[hero->offers[i]], ==, 0);
      g_assert_cmphex (boon->powers.traits & hero->body.powers.traits, ==, 0);
      g_assert_cmphex (boon->powers.talents & hero->body.powers.talents, ==, 0);
      g_assert_cmpint (dun_count_family (hero, boon->family), >=, boon->rank);
      g_assert_true (dun_meets_need (hero, boon->need));
      for (int j = 0; j < DUN_N_OFFERS; j++)
        g_assert_cmpint (hero->offers[i], !=, last_offers[j]);
    }
}

static void
test_offers_are_new_useful_and_never_the_last_ones_again (void)
{
  for (int seed = 1; seed <= sweep_size (200, 5000); seed++)
    {
      g_autofree Dungeon *game = create_state_with (&dungeon_rules, seed, 1, GK_OPTION_PICK,
                                                    dun_kit (seed % dun_kits.length)->entry.id);
      DunHero *hero = &game->heroes[0];
      GkRandom random = gk_random_new (seed, 0);
      int last_offers[DUN_N_OFFERS] = { -1, -1, -1 };

      for (game->floor = 2; game->floor <= DUN_N_FLOORS; game->floor++)
        if (dun_floor_gives_boon (game->floor))
          {
            dun_offer_boons (game, hero, 0);
            assert_sound_offers (hero, last_offers);
            memcpy (last_offers, hero->offers, sizeof last_offers);
            dun_hero_take_boon (game, hero, gk_random_below (&random, DUN_N_OFFERS));
          }
    }
}

static void
test_each_family_has_five_boons_and_one_is_rare (void)
{
  int sizes[DUN_N_FAMILIES] = { 0 }, rares[DUN_N_FAMILIES] = { 0 };

  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    {
      sizes[dun_boon (boon)->family]++;
      rares[dun_boon (boon)->family] += dun_boon (boon)->rank == DUN_RARE;
    }
  for (int family = 0; family < DUN_N_FAMILIES; family++)
    g_assert_true (sizes[family] == 5 && rares[family] == 1);
}

/* A hero with @talent between two plain monsters that have 40 hit points and strike for 3. */
static Dungeon *
new_scene (DunTalent talent)
{
  Dungeon *game = dungeon_from_picture ("#####\n"
                                        "#m@m#\n"
                                        "#...#\n"
                                        "#####\n",
                                        "ogre");

  for (int i = 0; i < 2; i++)
    {
      FOE (game, i)->powers = (DunPowers) { .attack = 4, .hp = 40 };
      FOE (game, i)->hp = 40;
    }
  HERO (game)->powers.talents = G_GUINT64_CONSTANT (1) << talent;
  return game;
}

static void
test_talents_change_an_exchange_of_blows (void)
{
  static const struct
  {
    DunTalent talent;
    DunCondition condition; /* of the monster on the right; DUN_MENDING stands for none */
    int its_hp;
    const char *turns;
    int its_hp_after, lost;
  } cases[] = {
    { DUN_GREED, DUN_MENDING, 40, "r", 35, 6 },
    { DUN_EXECUTES, DUN_MENDING, 13, "r", 0, 3 },
    { DUN_ONSLAUGHT, DUN_MENDING, 5, "r", 0, 0 },
    { DUN_HARVEST, DUN_MENDING, 5, ".r", 0, 8 },
    { DUN_BRACE, DUN_MENDING, 40, ".", 40, 1 },
    { DUN_FANS, DUN_BURNING, 40, "r", 30, 6 },
    { DUN_WHITE_HEAT, DUN_BURNING, 40, ".", 35, 6 },
    { DUN_VIRULENCE, DUN_POISONED, 40, ".", 38, 6 },
    { DUN_WITHER, DUN_POISONED, 40, ".", 39, 4 },
    { DUN_PLAGUE, DUN_POISONED, 40, "....", 36, 24 },
    { DUN_BACKSTAB, DUN_SNARED, 40, "r", 31, 6 },
    { DUN_DANCE, DUN_SNARED, 30, "dr", 25, 3 },
    { DUN_NIMBLE, DUN_SNARED, 40, "dr", 40, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree Dungeon *game = new_scene (cases[i].talent);

      g_test_message ("%s", gk_content_get (&dun_talents, (int) cases[i].talent)->id);
      FOE (game, 1)->hp = cases[i].its_hp;
      if (cases[i].condition != DUN_MENDING)
        dun_afflict (game, FOE (game, 1), cases[i].condition,
                     cases[i].condition == DUN_SNARED ? 3 : 1);
      take_turns (game, cases[i].turns);
      g_assert_cmpint (FOE (game, 1)->hp, ==, cases[i].its_hp_after);
      g_assert_cmpint (LOST (HERO (game)), ==, cases[i].lost);
    }
}

static void
test_talents_change_a_bash (void)
{
  static const struct
  {
    DunTalent talent;
    int struck_loses, other_loses, hero_loses;
  } cases[] = {
    { DUN_GREED, 7, 0, 3 },    { DUN_CRUSHER, 9, 0, 3 },   { DUN_OVERCHARGE, 10, 0, 3 },
    { DUN_KINDLING, 9, 0, 3 }, { DUN_AFTERGLOW, 7, 0, 0 }, { DUN_SHOCKWAVE, 9, 2, 0 },
    { DUN_FLOW, 7, 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree Dungeon *game = new_scene (cases[i].talent);

      g_test_message ("%s", gk_content_get (&dun_talents, (int) cases[i].talent)->id);
      use_ability (game, DUN_BASH, 3, 1);
      g_assert_cmpint (LOST (FOE (game, 1)), ==, cases[i].struck_loses);
      g_assert_cmpint (LOST (FOE (game, 0)), ==, cases[i].other_loses);
      g_assert_cmpint (LOST (HERO (game)), ==, cases[i].hero_loses);
    }
}

static void
test_only_one_action_a_turn_is_free (void)
{
  g_autofree Dungeon *game = new_scene (DUN_ONSLAUGHT);

  FOE (game, 0)->hp = FOE (game, 1)->hp = 1;
  take_turns (game, "r");
  g_assert_cmpint (game->turn, ==, 0);
  take_turns (game, "l");
  g_assert_cmpint (game->turn, ==, 1);
}

static void
test_second_wind_works_once_and_bastion_caps_a_blow (void)
{
  g_autofree Dungeon *wind = new_scene (DUN_SECOND_WIND);
  g_autofree Dungeon *bastion = new_scene (DUN_BASTION);

  FOE (wind, 0)->hp = 0;
  FOE (wind, 1)->powers.attack = FOE (bastion, 1)->powers.attack = 99;
  HERO (wind)->conditions[DUN_POISONED] = HERO (wind)->conditions[DUN_BURNING] = 3;
  take_turns (wind, ".");
  g_assert_cmpint (HERO (wind)->hp, ==, 1);
  g_assert_cmpint (HERO (wind)->conditions[DUN_POISONED] + HERO (wind)->conditions[DUN_BURNING], ==,
                   0);
  take_turns (wind, ".");
  g_assert_cmpint (wind->outcome, ==, GK_LOST);
  take_turns (bastion, ".");
  g_assert_cmpint (LOST (HERO (bastion)), ==, 3 + 30 / 7);
}

static void
test_bastion_does_not_cap_a_marked_attack (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@.m..#\n#######\n", "spider");

  HERO (game)->powers.talents = G_GUINT64_CONSTANT (1) << DUN_BASTION;
  take_turns (game, "..");
  g_assert_cmpint (LOST (HERO (game)), >, 30 / 7);
}

static void
test_talents_charge_abilities (void)
{
  g_autofree Dungeon *rush = new_scene (DUN_BLOOD_RUSH);
  g_autofree Dungeon *reaper = new_scene (DUN_REAPER);

  take_turns (rush, ".");
  g_assert_cmpint (rush->heroes[0].charges[0], ==, 2);
  FOE (reaper, 1)->hp = 1;
  take_turns (reaper, "r");
  g_assert_cmpint (reaper->heroes[0].charges[0], ==, 2);
}

static void
test_turn_with_a_free_ability_gives_no_charges (void)
{
  g_autofree Dungeon *game = new_scene (DUN_FLOW);

  HERO (game)->powers.talents |= DUN_BIT (REAPER) | DUN_BIT (QUICK_STUDY) | DUN_BIT (BLOOD_RUSH);
  FOE (game, 1)->hp = 1;
  use_ability (game, DUN_BASH, 3, 1);
  take_turns (game, "l");
  g_assert_cmpint (game->turn, ==, 1);
  g_assert_cmpint (game->heroes[0].charges[0], ==, 0);
  take_turns (game, "l");
  g_assert_cmpint (game->heroes[0].charges[0], ==, 2);
}

static void
test_herbalist_mends_half_as_much_again (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("###\n#@#\n###\n", NULL);

  game->heroes[0].worn[DUN_RING] = dun_item_new ("ring-herbs", 1);
  dun_hero_refresh (game, &game->heroes[0]);
  HERO (game)->hp = 10;
  use_item (game, "regeneration", 0, 0);
  g_assert_cmpint (HERO (game)->hp, ==, 13);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boons/offers-are-new-useful-and-never-the-last-ones-again",
                   test_offers_are_new_useful_and_never_the_last_ones_again);
  g_test_add_func ("/boons/each-family-has-five-boons-and-one-is-rare",
                   test_each_family_has_five_boons_and_one_is_rare);
  g_test_add_func ("/boons/talents-change-an-exchange-of-blows",
                   test_talents_change_an_exchange_of_blows);
  g_test_add_func ("/boons/talents-change-a-bash", test_talents_change_a_bash);
  g_test_add_func ("/boons/only-one-action-a-turn-is-free", test_only_one_action_a_turn_is_free);
  g_test_add_func ("/boons/bastion-does-not-cap-a-marked-attack",
                   test_bastion_does_not_cap_a_marked_attack);
  g_test_add_func ("/boons/second-wind-works-once-and-bastion-caps-a-blow",
                   test_second_wind_works_once_and_bastion_caps_a_blow);
  g_test_add_func ("/boons/talents-charge-abilities", test_talents_charge_abilities);
  g_test_add_func ("/boons/turn-with-a-free-ability-gives-no-charges",
                   test_turn_with_a_free_ability_gives_no_charges);
  g_test_add_func ("/boons/herbalist-mends-half-as-much-again",
                   test_herbalist_mends_half_as_much_again);
  return g_test_run ();
}
