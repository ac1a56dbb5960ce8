/* Tests of shops, vaults, altars, runes and tiers. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/rules/trade.h"
#include "support.h"

static void
take (Dungeon *game)
{
  dungeon_rules.step (game, &(GkInput) { .command = DUN_TAKE }, NULL);
}

static void
test_buying_takes_gold_and_no_score (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@.%.#\n######\n", NULL);

  dun_add_loot (game, dun_item_new ("gold", 50), dun_cell (2, 1));
  dun_add_loot (game, dun_item_new ("healing", 1), dun_cell (3, 1))->price = 60;
  dun_add_loot (game, dun_item_new ("gold", 20), dun_cell (4, 1));
  take_turns (game, "rr");
  take (game);
  dungeon_rules.step (game, &(GkInput) { .command = DUN_USE, .value = DUN_UNDERFOOT }, NULL);
  g_assert_cmpint (game->n_loot, ==, 2);
  take_turns (game, "rl");
  g_assert_cmpint (game->heroes[0].gold, ==, 70);
  take (game);
  g_assert_cmpint (game->heroes[0].gold, ==, 10);
  g_assert_cmpint (game->heroes[0].pack[0].count, ==, 1);
  g_assert_cmpint (dungeon_rules.status (game).score, ==, 70);
}

static void
test_gate_takes_a_key (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#.@H.#\n######\n", NULL);

  take_turns (game, "r");
  g_assert_cmpint (game->turn, ==, 0);
  dun_add_loot (game, dun_item_new ("key", 1), dun_cell (1, 1));
  take_turns (game, "lrrrr");
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (4, 1));
  g_assert_cmpint (game->keys, ==, 0);
}

static void
test_altars_give_nothing_until_they_are_paid (void)
{
  g_autofree Dungeon *blood = dungeon_from_picture ("####\n#@A#\n####\n", NULL);
  g_autofree Dungeon *gilded = dungeon_from_picture ("####\n#@C#\n####\n", NULL);
  g_autofree Dungeon *hungry = dungeon_from_picture ("####\n#@D#\n####\n", NULL);

  take_turns (blood, "r");
  g_assert_cmpint (blood->heroes[0].n_offers, ==, 0);
  take (blood);
  g_assert_cmpint (blood->heroes[0].n_offers, ==, DUN_N_OFFERS);
  g_assert_cmpint (HERO (blood)->powers.hp, ==, 25);

  HERO (gilded)->hp = 1;
  gilded->heroes[0].gold = 79;
  take_turns (gilded, "r");
  take (gilded);
  g_assert_cmpint (HERO (gilded)->hp, ==, 1);
  gilded->heroes[0].gold = 80;
  take (gilded);
  g_assert_cmpint (HERO (gilded)->hp, ==, 33);
  g_assert_cmpint (gilded->heroes[0].gold, ==, 0);

  hungry->heroes[0].pack[0] = dun_item_new ("healing", 2);
  take_turns (hungry, "r");
  take (hungry);
  take (hungry);
  g_assert_cmpint (HERO (hungry)->powers.attack, ==, 6);
  g_assert_cmpint (hungry->heroes[0].pack[0].count, ==, 1);
}

static void
test_sentinels_sleep_until_the_rune_is_crossed (void)
{
  for (int dashes = 0; dashes < 2; dashes++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@R..m#\n#######\n", "goblin");

      game->monsters[0].alert_turns = 0;
      game->monsters[0].is_dormant = TRUE;
      take_turns (game, "..........");
      g_assert_cmpint (game->monsters[0].cell, ==, dun_cell (5, 1));
      if (dashes)
        use_ability (game, DUN_DASH, 3, 1);
      else
        take_turns (game, "r");
      take_turns (game, "....");
      g_assert_cmpint (game->hits, >, 0);
    }
}

/* One number for each hardship, in a run on @tier. Each must change from the tier before. */
static void
measure_hardships (DunTier tier, int *figures)
{
  g_autofree Dungeon *game = create_state_with (&dungeon_rules, 1, 3, GK_OPTION_TIER,
                                                gk_content_get (&dun_tiers, (int) tier)->id);
  g_autofree Dungeon *spikes = dungeon_from_picture ("####\n#@^#\n####\n", NULL);
  DunHero *hero = &game->heroes[0];

  figures[DUN_LEAN_PURSE] = dun_get_price (game, hero, &(DunLoot) { .price = 100 });
  figures[DUN_COLD_START] = -hero->charges[0];
  figures[DUN_TOUGH_GUARDIANS] = dun_find_guardian (game)->hp;
  figures[DUN_REINFORCEMENTS] = game->n_monsters;
  figures[DUN_HEAVY_BLOWS] =
    dun_measure_blow (game, dun_find_guardian (game), HERO (spikes), DUN_HEAVY, 0);
  figures[DUN_THIN_POTIONS] = -dun_hero_measure_healing (game, &spikes->heroes[0], 50);
  figures[DUN_THICK_HIDES] = dun_add_monster (game, gk_content_find (&dun_monsters, "ogre"), 0)->hp;
  spikes->tier = tier;
  take_turns (spikes, "r");
  figures[DUN_SHARP_EDGES] = -HERO (spikes)->hp;
  HERO (spikes)->hp = 1;
  spikes->floor = 2;
  dun_hero_arrive (spikes, &spikes->heroes[0]);
  figures[DUN_SHORT_REST] = -HERO (spikes)->hp;
  figures[DUN_NARROW_CHOICE] = -spikes->heroes[0].n_offers;
}

static void
test_each_tier_adds_its_hardship (void)
{
  for (DunTier tier = 1; tier < DUN_N_TIERS; tier++)
    {
      int below[DUN_N_TIERS], here[DUN_N_TIERS];

      measure_hardships (tier - 1, below);
      measure_hardships (tier, here);
      g_test_message ("tier %d", tier);
      g_assert_cmpint (here[tier], >, below[tier]);
    }
}

static void
test_each_tier_adds_a_tenth_to_the_score (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n#@.#\n####\n", NULL);

  game->tier = 3;
  dun_add_loot (game, dun_item_new ("gold", 100), dun_cell (2, 1));
  take_turns (game, "rl");
  g_assert_cmpint (dungeon_rules.status (game).score, ==, 130);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trade/buying-takes-gold-and-no-score", test_buying_takes_gold_and_no_score);
  g_test_add_func ("/trade/gate-takes-a-key", test_gate_takes_a_key);
  g_test_add_func ("/trade/altars-give-nothing-until-they-are-paid",
                   test_altars_give_nothing_until_they_are_paid);
  g_test_add_func ("/trade/sentinels-sleep-until-the-rune-is-crossed",
                   test_sentinels_sleep_until_the_rune_is_crossed);
  g_test_add_func ("/trade/each-tier-adds-its-hardship", test_each_tier_adds_its_hardship);
  g_test_add_func ("/trade/each-tier-adds-a-tenth-to-the-score",
                   test_each_tier_adds_a_tenth_to_the_score);
  return g_test_run ();
}
