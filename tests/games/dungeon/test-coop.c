/* Tests of the rules for two heroes. */
#include "games/dungeon/bots/bots.h"
#include "games/dungeon/campaign.h"
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/damage.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/preview.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"
#include "support.h"

#define FRIEND(game) (&(game)->heroes[GK_FRIEND].body)

static void
act (Dungeon *game, int player, GkInput input)
{
  input.player = player;
  dungeon_coop_rules.step (game, &input, NULL);
}

static void
go (Dungeon *game, int player, GkDirection way)
{
  act (game, player, (GkInput) { .pressed = way, .action = TRUE });
}

static void
test_heroes_who_explore_do_not_wait_for_each_other (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("########\n"
                                                   "#@.....#\n"
                                                   "#&.....#\n",
                                                   NULL);

  for (int i = 0; i < 4; i++)
    go (game, GK_FRIEND, GK_RIGHT);
  g_assert_cmpint (FRIEND (game)->cell, ==, dun_cell (5, 2));
  g_assert_cmpint (game->turn, ==, 4);
}

static void
test_in_one_fight_each_acts_once_and_then_the_monsters_fire_and_poison (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("########\n"
                                                   "#@....m#\n"
                                                   "#&.....#\n",
                                                   "rat");

  dun_afflict (game, HERO (game), DUN_POISONED, 5);
  dun_ignite (game, dun_cell (1, 2));
  go (game, GK_HOST, GK_RIGHT);
  go (game, GK_HOST, GK_RIGHT);
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (2, 1));
  g_assert_cmpint (HERO (game)->hp, ==, 30);
  g_assert_cmpint (game->monsters[0].cell, ==, dun_cell (6, 1));
  g_assert_cmpint (game->fire[dun_cell (1, 2)], ==, DUN_FIRE_TURNS);

  go (game, GK_FRIEND, GK_RIGHT);
  g_assert_cmpint (HERO (game)->hp, ==, 29);
  g_assert_cmpint (game->monsters[0].cell, ==, dun_cell (5, 1));
  g_assert_cmpint (game->fire[dun_cell (1, 2)], ==, DUN_FIRE_TURNS - 1);
}

static void
test_a_far_fight_waits_for_its_own_hero (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####################\n"
                                                   "#@m.........#&.....#\n",
                                                   "rat");

  for (int i = 0; i < 4; i++)
    go (game, GK_FRIEND, GK_RIGHT);
  g_assert_cmpint (FRIEND (game)->cell, ==, dun_cell (17, 1));
  g_assert_cmpint (HERO (game)->hp, ==, 30);
  go (game, GK_HOST, GK_NOWHERE);
  g_assert_cmpint (HERO (game)->hp, <, 30);
}

static void
test_monster_behind_solid_rock_brings_no_rounds (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("###########\n"
                                                   "#@#m.....&#\n",
                                                   "rat");

  game->monsters[0].alert_turns = 0;
  go (game, GK_FRIEND, GK_NOWHERE);
  g_assert_cmpint (game->monsters[0].alert_turns, >, 0);
  /* The rat is two cells from the host, but has no way to them, so the friend is not held to
   * rounds. */
  go (game, GK_FRIEND, GK_LEFT);
  g_assert_true (dun_can_act (&game->heroes[GK_FRIEND]));
}

static void
test_a_stun_costs_its_hero_one_round (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("##########\n"
                                                   "#@......m#\n"
                                                   "#&.......#\n",
                                                   "rat");

  dun_afflict (game, FRIEND (game), DUN_STUNNED, 2);
  go (game, GK_FRIEND, GK_NOWHERE);
  go (game, GK_HOST, GK_NOWHERE);
  g_assert_false (dun_can_act (&game->heroes[GK_FRIEND]));
  go (game, GK_HOST, GK_NOWHERE);
  g_assert_true (dun_can_act (&game->heroes[GK_FRIEND]));
  g_assert_cmpint (game->monsters[0].cell, ==, dun_cell (6, 1));
}

static void
test_heroes_swap_give_and_flag (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n"
                                                   "#@&#.#\n",
                                                   NULL);
  GkInput flag = { .command = DUN_FLAG, .x = 3, .y = 1 };

  go (game, GK_HOST, GK_RIGHT);
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (2, 1));
  g_assert_cmpint (FRIEND (game)->cell, ==, dun_cell (1, 1));

  game->heroes[GK_HOST].pack[2] = dun_item_new ("healing", 3);
  act (game, GK_HOST, (GkInput) { .command = DUN_GIVE, .value = 2 });
  g_assert_cmpint (game->heroes[GK_FRIEND].pack[0].count, ==, 1);
  FRIEND (game)->cell = dun_cell (4, 1);
  act (game, GK_HOST, (GkInput) { .command = DUN_GIVE, .value = 2 });
  g_assert_cmpint (game->heroes[GK_HOST].pack[2].count, ==, 2);
  g_assert_true (game->visible[dun_cell (4, 1)] && game->visible[dun_cell (1, 1)]);

  act (game, GK_FRIEND, flag);
  g_assert_cmpint (game->heroes[GK_FRIEND].flag, ==, dun_cell (3, 1));
  act (game, GK_FRIEND, flag);
  g_assert_cmpint (game->heroes[GK_FRIEND].flag, ==, GK_NO_CELL);
}

static void
test_they_climb_when_both_agree_but_not_out_of_a_far_fight (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("##################\n"
                                                   "#@>..........#&m.#\n",
                                                   "rat");
  GkInput climb = { .command = DUN_CLIMB };

  go (game, GK_HOST, GK_RIGHT);
  act (game, GK_FRIEND, climb);
  act (game, GK_HOST, climb);
  act (game, GK_FRIEND, climb);
  g_assert_cmpint (game->floor, ==, 1);
  game->monsters[0].hp = 0;
  act (game, GK_FRIEND, climb);
  g_assert_cmpint (game->floor, ==, 2);
  g_assert_cmpint (dun_distance (HERO (game)->cell, FRIEND (game)->cell), ==, 1);
}

static void
test_the_fallen_return_on_the_next_floor (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n"
                                                   "#@m&>#\n",
                                                   "rat");
  g_autofree DunPreview *preview = NULL;

  HERO (game)->hp = 1;
  preview = dun_preview (game, &(GkInput) { .action = TRUE });
  g_assert_true (dun_preview_is_fatal (preview));
  go (game, GK_HOST, GK_NOWHERE);
  go (game, GK_FRIEND, GK_RIGHT);
  g_assert_cmpint (HERO (game)->hp, ==, 0);
  g_assert_cmpint (game->outcome, ==, GK_PLAYING);
  act (game, GK_FRIEND, (GkInput) { .command = DUN_CLIMB });
  g_assert_cmpint (game->floor, ==, 2);
  g_assert_cmpint (HERO (game)->hp, ==, 11);
}

static void
test_a_round_does_not_wait_for_a_friend_who_has_gone (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n"
                                                   "#@.&.m#\n",
                                                   "rat");

  go (game, GK_HOST, GK_RIGHT);
  act (game, GK_HOST, (GkInput) { .command = GK_COMMAND_FRIEND_LEAVES });
  go (game, GK_HOST, GK_NOWHERE);
  g_assert_cmpint (game->monsters[0].cell, ==, dun_cell (3, 1));
  act (game, GK_HOST, (GkInput) { .command = GK_COMMAND_FRIEND_JOINS });
  g_assert_cmpint (FRIEND (game)->cell, ==, dun_cell (4, 1));
  g_assert_cmpint (FRIEND (game)->hp, ==, 30);
}

static void
test_floors_for_two_have_more_of_everything (void)
{
  g_autofree Dungeon *solo = create_state (&dungeon_rules, 1, 3);
  g_autofree Dungeon *pair = create_state (&dungeon_coop_rules, 1, 3);

  g_assert_cmpint (pair->n_monsters, >, solo->n_monsters);
  g_assert_cmpint (pair->n_loot, >, solo->n_loot);
  g_assert_cmpint (dun_find_guardian (pair)->hp, ==, dun_find_guardian (solo)->hp * 2L);
}

static void
assert_no_frozen_hunter (const Dungeon *game, const DunHero *mover)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (monster->hp > 0 && monster->alert_turns > 0 &&
        dun_in_sight (game->tiles, monster->cell, mover->body.cell))
      g_assert_true (dun_share_fight (game) || dun_monster_steps_with (game, monster, mover));
}

/* A hero who has not acted is never hurt, however long they wait, and nobody gets extra turns
 * against a monster that is waiting for the other hero. */
static void
test_nobody_gains_or_suffers_by_the_others_pace (void)
{
  const GkRules *rules = &dungeon_coop_rules;

  for (int seed = 1; seed <= sweep_size (6, 100); seed++)
    {
      g_autofree Dungeon *game = create_state (rules, seed, 1 + seed * 2 % DUN_N_FLOORS);
      g_autofree void *memory = rules->bot->create ();
      GkRandom random = gk_random_new (seed, 0);

      for (int step = 0; step < 1500 && game->outcome == GK_PLAYING; step++)
        {
          int player = gk_random_chance (&random, 20);
          const DunHero *mover = &game->heroes[player], *idler = &game->heroes[1 - player];
          DunHero before = *idler;

          if (!dun_can_act (mover))
            continue;
          assert_no_frozen_hunter (game, mover);
          act (game, player, dun_bot_play_carefully (memory, game, player));
          if (before.phase == DUN_TO_ACT && before.body.hp > 0)
            g_assert_cmpint (idler->body.hp, >=, before.body.hp);
        }
    }
}

static void
test_the_careful_pair_wins_some_runs (void)
{
  int n_seeds = sweep_size (48, 300);
  Campaign campaign = { .for_two = TRUE };

  for (int kit = 0; kit < dun_kits.length; kit++)
    campaign_play (&campaign, dungeon_coop_rules.bot->careful, kit, n_seeds / dun_kits.length);
  g_assert_cmpint (campaign.stuck, ==, 0);
  g_assert_cmpfloat ((double) campaign.wins / n_seeds, >=, 0.3);
  g_assert_cmpfloat ((double) campaign.wins / n_seeds, <=, 0.6);
}

static void
test_each_has_loot_of_their_own_and_gold_pays_both (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@...#\n#&...#\n", NULL);

  dun_add_loot (game, dun_item_new ("healing", 1), dun_cell (2, 1))->barred = 1 << GK_HOST;
  dun_add_loot (game, dun_item_new ("gold", 30), dun_cell (3, 1));
  go (game, GK_HOST, GK_RIGHT);
  act (game, GK_HOST, (GkInput) { .command = DUN_TAKE });
  act (game, GK_HOST, (GkInput) { .command = DUN_USE, .value = DUN_UNDERFOOT });
  go (game, GK_HOST, GK_RIGHT);
  g_assert_cmpint (game->n_loot, ==, 1);
  go (game, GK_FRIEND, GK_RIGHT);
  go (game, GK_FRIEND, GK_UP);
  g_assert_cmpint (game->heroes[GK_FRIEND].pack[0].count, ==, 1);
  g_assert_cmpint (game->heroes[GK_FRIEND].gold, ==, 30);
  g_assert_cmpint (game->score[DUN_SCORE_TREASURE], ==, 30);
}

static void
test_each_chooses_from_the_pedestals (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@***#\n#&...#\n", NULL);
  GkInput take = { .command = DUN_TAKE };

  for (int i = 0; i < 3; i++)
    game->loot[game->n_loot++] = (DunLoot) { dun_item_new ("axe", 1), dun_cell (2 + i, 1) };
  for (int i = 0; i < 2; i++)
    {
      go (game, GK_HOST, GK_RIGHT);
      act (game, GK_HOST, take);
    }
  g_assert_cmpint (game->n_loot, ==, 2);
  for (int i = 0; i < 3; i++)
    go (game, GK_FRIEND, GK_RIGHT);
  go (game, GK_FRIEND, GK_UP);
  act (game, GK_FRIEND, take);
  g_assert_cmpint (game->heroes[GK_FRIEND].pack[0].count, ==, 1);
  g_assert_cmpint (game->n_loot, ==, 0);
}

static void
test_leaving_before_the_stairs_buys_no_easier_floor (void)
{
  g_autofree Dungeon *stayed = dungeon_from_picture ("#####\n#@>&#\n", NULL);
  g_autofree Dungeon *left = dungeon_from_picture ("#####\n#@>&#\n", NULL);
  GkInput climb = { .command = DUN_CLIMB };

  go (stayed, GK_HOST, GK_RIGHT);
  act (stayed, GK_HOST, climb);
  act (stayed, GK_FRIEND, climb);
  go (left, GK_HOST, GK_RIGHT);
  act (left, GK_HOST, (GkInput) { .command = GK_COMMAND_FRIEND_LEAVES });
  act (left, GK_HOST, climb);
  act (left, GK_HOST, (GkInput) { .command = GK_COMMAND_FRIEND_JOINS });
  g_assert_cmpint (left->floor, ==, 2);
  g_assert_cmpint (left->n_monsters, ==, stayed->n_monsters);
  for (int i = 0; i < left->n_monsters; i++)
    g_assert_cmpint (left->monsters[i].hp, ==, stayed->monsters[i].hp);
}

static void
test_decoy_falls_with_its_hero (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n#@...#\n#&...#\n", NULL);

  use_ability (game, DUN_DECOY, 3, 1);
  g_assert_true (dun_is_decoy (game, dun_cell (3, 1)));
  dun_hurt (game, HERO (game), 99, gk_content_get (&dun_mishaps, DUN_EXPLOSION));
  g_assert_false (dun_is_decoy (game, dun_cell (3, 1)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coop/heroes-who-explore-do-not-wait-for-each-other",
                   test_heroes_who_explore_do_not_wait_for_each_other);
  g_test_add_func ("/coop/in-one-fight-each-acts-once-and-then-the-monsters-fire-and-poison",
                   test_in_one_fight_each_acts_once_and_then_the_monsters_fire_and_poison);
  g_test_add_func ("/coop/a-far-fight-waits-for-its-own-hero",
                   test_a_far_fight_waits_for_its_own_hero);
  g_test_add_func ("/coop/monster-behind-solid-rock-brings-no-rounds",
                   test_monster_behind_solid_rock_brings_no_rounds);
  g_test_add_func ("/coop/a-stun-costs-its-hero-one-round", test_a_stun_costs_its_hero_one_round);
  g_test_add_func ("/coop/heroes-swap-give-and-flag", test_heroes_swap_give_and_flag);
  g_test_add_func ("/coop/they-climb-when-both-agree-but-not-out-of-a-far-fight",
                   test_they_climb_when_both_agree_but_not_out_of_a_far_fight);
  g_test_add_func ("/coop/the-fallen-return-on-the-next-floor",
                   test_the_fallen_return_on_the_next_floor);
  g_test_add_func ("/coop/a-round-does-not-wait-for-a-friend-who-has-gone",
                   test_a_round_does_not_wait_for_a_friend_who_has_gone);
  g_test_add_func ("/coop/floors-for-two-have-more-of-everything",
                   test_floors_for_two_have_more_of_everything);
  g_test_add_func ("/coop/nobody-gains-or-suffers-by-the-others-pace",
                   test_nobody_gains_or_suffers_by_the_others_pace);
  g_test_add_func ("/coop/the-careful-pair-wins-some-runs", test_the_careful_pair_wins_some_runs);
  g_test_add_func ("/coop/each-has-loot-of-their-own-and-gold-pays-both",
                   test_each_has_loot_of_their_own_and_gold_pays_both);
  g_test_add_func ("/coop/each-chooses-from-the-pedestals", test_each_chooses_from_the_pedestals);
  g_test_add_func ("/coop/leaving-before-the-stairs-buys-no-easier-floor",
                   test_leaving_before_the_stairs_buys_no_easier_floor);
  g_test_add_func ("/coop/decoy-falls-with-its-hero", test_decoy_falls_with_its_hero);
  return g_test_run ();
}
