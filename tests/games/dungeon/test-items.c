/* Tests of items, the pack, pedestals and springs. */
#include "core/gk-save.h"
#include "games/dungeon/picture.h"

static const char room[] = "#########\n"
                           "#.......#\n"
                           "#.@..m..#\n"
                           "#.......#\n"
                           "#########\n";

static void
command (Dungeon *game, DunCommand what, int slot)
{
  dungeon_rules.step (game, &(GkInput) { .command = (int) what, .value = slot }, NULL);
}

static Dungeon *
new_scene (void)
{
  Dungeon *game = dungeon_from_picture (room, "troll");

  game->monsters[0].powers.traits = 0;
  game->monsters[0].powers.defence = 2;
  game->entrance = dun_cell (1, 1);
  game->tiles[dun_cell (20, 20)] = DUN_FLOOR;
  HERO (game)->hp = 10;
  return game;
}

static void
test_every_item_does_something_and_most_do_more_than_add (void)
{
  g_autofree Dungeon *idle = new_scene ();
  g_autofree char *idle_hash = NULL;
  int n_items = 0, n_special = 0;

  take_turns (idle, ".");
  idle_hash = gk_save_hash (&dungeon_rules, idle);
  for (const DunItemKind *kind = dun_item_kind (0); kind->class < DUN_GOLD; kind++)
    {
      g_autofree Dungeon *game = new_scene ();
      g_autofree char *hash = NULL;

      use_item (game, kind->entry.id, 5, 2);
      hash = gk_save_hash (&dungeon_rules, game);
      g_test_message ("%s", kind->entry.id);
      g_assert_cmpint (game->turn, ==, 1);
      g_assert_cmpstr (hash, !=, idle_hash);
      n_items++;
      n_special += kind->powers.traits + kind->powers.talents != 0 ||
                   kind->use.spell != DUN_NO_SPELL || kind->use.strikes;
    }
  g_assert_cmpint (n_items + 2, ==, dun_items.length);
  g_assert_cmpint (dun_items.length, ==, 85);
  g_assert_cmpint (n_special, >=, 50);
}

static void
test_items_do_what_they_say (void)
{
  g_autofree Dungeon *game = new_scene ();
  const DunActor *troll = &game->monsters[0];

  use_item (game, "net", 5, 2);
  use_item (game, "healing", 0, 0);
  g_assert_cmpint (HERO (game)->hp, ==, 22);
  use_item (game, "sharpening", 0, 0);
  g_assert_cmpint (HERO (game)->powers.attack, ==, 6);
  use_item (game, "dart", 5, 2);
  use_item (game, "javelin", 5, 2);
  g_assert_cmpint (troll->hp, ==, troll->powers.hp - 2 - (6 + 2 - troll->powers.defence));
  use_item (game, "swap-stone", 5, 2);
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (5, 2));
  g_assert_cmpint (troll->cell, ==, dun_cell (2, 2));
  use_item (game, "escape", 0, 0);
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (1, 1));
}

static void
test_throw_at_a_wall_or_off_the_map_costs_nothing (void)
{
  g_autofree Dungeon *game = new_scene ();

  use_item (game, "knife", 0, 0);
  use_item (game, "knife", -5, 900);
  use_item (game, "knife", 20, 20);
  g_assert_cmpint (game->turn, ==, 0);
  g_assert_cmpint (game->heroes[0].pack[0].count, ==, 1);
}

static void
test_full_pack_leaves_the_item_until_there_is_room (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@..#\n#####\n", NULL);

  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    game->heroes[0].pack[slot] = dun_item_new ("axe", 1);
  dun_add_loot (game, dun_item_new ("healing", 1), dun_cell (2, 1));
  take_turns (game, "r");
  g_assert_cmpint (game->n_loot, ==, 1);
  command (game, DUN_DROP, 3);
  command (game, DUN_TAKE, 0);
  g_assert_cmpstr (dun_item_kind (game->heroes[0].pack[3].kind)->entry.id, ==, "healing");
  g_assert_cmpstr (dun_item_kind (game->loot[0].item.kind)->entry.id, ==, "axe");
}

static void
test_one_pedestal_is_all_that_you_get (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@***#\n######\n", NULL);

  for (int i = 0; i < 3; i++)
    game->loot[game->n_loot++] =
      (DunLoot) { dun_item_new (i == 1 ? "axe" : "mace", 1), dun_cell (2 + i, 1) };
  take_turns (game, "rr");
  g_assert_cmpint (game->n_loot, ==, 3);
  command (game, DUN_USE, DUN_UNDERFOOT);
  g_assert_cmpint (HERO (game)->powers.attack, ==, 6);
  g_assert_cmpint (game->n_loot, ==, 1);
  g_assert_cmpstr (dun_item_kind (game->loot[0].item.kind)->entry.id, ==, "sword");
}

static void
test_spring_waits_until_it_is_needed_and_then_runs_dry (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n#@U#\n####\n", NULL);

  take_turns (game, "rl");
  HERO (game)->hp = 1;
  take_turns (game, "rlr");
  g_assert_cmpint (HERO (game)->hp, ==, 16);
}

static gboolean
is_plain_upgrade (DunPowers before, DunPowers after)
{
  const guint64 drawbacks = DUN_BIT (CUMBERSOME);

  return after.attack >= before.attack && after.defence >= before.defence &&
         after.hp >= before.hp && (before.traits & ~after.traits) == 0 &&
         (before.talents & ~after.talents & ~drawbacks) == 0 &&
         (after.talents & ~before.talents & drawbacks) == 0;
}

static void
test_gear_is_seldom_a_plain_upgrade (void)
{
  int n_choices = 0, n_plain = 0;

  for (int i = 0; i < dun_items.length; i++)
    for (int j = 0; j < i && dun_item_kind (i)->class < DUN_N_WORN; j++)
      if (dun_item_kind (i)->class == dun_item_kind (j)->class)
        {
          n_choices++;
          n_plain += is_plain_upgrade (dun_item_kind (i)->powers, dun_item_kind (j)->powers) ||
                     is_plain_upgrade (dun_item_kind (j)->powers, dun_item_kind (i)->powers);
        }
  g_test_message ("%d of %d", n_plain, n_choices);
  g_assert_cmpint (20L * n_plain, <, n_choices);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/items/every-item-does-something-and-most-do-more-than-add",
                   test_every_item_does_something_and_most_do_more_than_add);
  g_test_add_func ("/items/items-do-what-they-say", test_items_do_what_they_say);
  g_test_add_func ("/items/throw-at-a-wall-or-off-the-map-costs-nothing",
                   test_throw_at_a_wall_or_off_the_map_costs_nothing);
  g_test_add_func ("/items/full-pack-leaves-the-item-until-there-is-room",
                   test_full_pack_leaves_the_item_until_there_is_room);
  g_test_add_func ("/items/one-pedestal-is-all-that-you-get",
                   test_one_pedestal_is_all_that_you_get);
  g_test_add_func ("/items/spring-waits-until-it-is-needed-and-then-runs-dry",
                   test_spring_waits_until_it_is_needed_and_then_runs_dry);
  g_test_add_func ("/items/gear-is-seldom-a-plain-upgrade", test_gear_is_seldom_a_plain_upgrade);
  return g_test_run ();
}
