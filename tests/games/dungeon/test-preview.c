/* Tests that a preview is the turn that follows, and that it gives away nothing unseen. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/preview.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"
#include "support.h"

#include <string.h>

#define STEPS_PER_RUN 250

/* A step, a wait, an ability or an item, aimed near a monster or the hero. */
static GkInput
choose_any_input (const Dungeon *game, int player, GkRandom *random)
{
  const DunActor *threat = dun_find_threat (game, &game->heroes[player]);
  int cell = threat != NULL ? threat->cell : game->heroes[player].body.cell;
  GkInput input = { .player = player, .action = TRUE };
  int kind = gk_random_below (random, 3);

  if (gk_random_chance (random, 50))
    cell = dun_beside (cell, gk_random_between (random, GK_UP, GK_LEFT));
  input.x = dun_x (cell);
  input.y = dun_y (cell);
  input.command = ((int[]) { GK_NO_COMMAND, DUN_ABILITY, DUN_USE })[kind];
  input.pressed = kind == 0 ? gk_random_between (random, GK_NOWHERE, GK_LEFT) : GK_NOWHERE;
  input.value = gk_random_below (random, kind == 1 ? DUN_ABILITIES_PER_KIT : DUN_PACK_SLOTS);
  return input;
}

/* Makes it so that nothing unseen can take part: the floor is known, and what is out of sight is
 * gone. */
static void
remove_the_unseen (Dungeon *game)
{
  memcpy (game->known, game->tiles, sizeof game->known);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    game->fire[cell] *= game->visible[cell];
  for (DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters; monster++)
    if (!dun_is_shown (game, monster) && !dun_are_bones_shown (game, monster))
      monster->hp = monster->rise_turns = monster->is_dormant = 0;
  for (int i = 0; i < game->n_loot; i++)
    game->loot[i].seen = TRUE;
}

static void
assert_same_actor (const DunActor *foreseen, const DunActor *real)
{
  g_assert_cmpint (foreseen->hp, ==, real->hp);
  if (real->hp == 0)
    return;
  g_assert_cmpint (foreseen->cell, ==, real->cell);
  g_assert_cmpint (foreseen->aim, ==, real->aim);
  g_assert_cmpmem (foreseen->conditions, sizeof foreseen->conditions, real->conditions,
                   sizeof real->conditions);
}

static int
sum_hurts (const GArray *events, int player)
{
  int sum = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const GkEvent *event = &g_array_index (events, GkEvent, i);

      sum += event->kind == DUN_EVENT_HURT && event->subject == DUN_HERO && event->player == player
               ? event->value
               : 0;
    }
  return sum;
}

/* The harms of a fatal turn go on past the killing blow. */
static void
assert_harms_begin_with (const DunPreview *preview, int damage)
{
  for (int i = 0; i < preview->tally.n_harms && damage > 0; i++)
    if (preview->tally.harms[i].player == preview->player)
      damage -= preview->tally.harms[i].damage;
  g_assert_cmpint (damage, ==, 0);
}

/* Returns the damage that the hero took. */
static int
assert_turn_goes_as_previewed (const GkRules *rules, Dungeon *game, const GkInput *input)
{
  g_autofree DunPreview *preview = dun_preview (game, input);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  const DunHero *hero = &game->heroes[input->player];

  /* If a stun adds a turn, idle monsters take a step that has yet to be drawn, and so is unseen. */
  if (preview->after.heroes[input->player].turns > hero->turns + 1)
    game->random = (GkRandom) { 0 };
  rules->step (game, input, events);
  /* A preview takes the friend to do nothing. */
  while (dun_get_friend (game, hero) != NULL && dun_is_active (hero) && hero->phase != DUN_TO_ACT)
    {
      game->events = events;
      dun_get_friend (game, hero)->phase = DUN_ACTED;
      dun_advance_world (game);
    }
  for (int i = 0; i < game->n_heroes; i++)
    assert_same_actor (&preview->after.heroes[i].body, &game->heroes[i].body);
  g_assert_cmpint (preview->after.n_monsters, ==, game->n_monsters);
  for (int i = 0; i < game->n_monsters; i++)
    assert_same_actor (&preview->after.monsters[i], &game->monsters[i]);
  g_assert_cmpmem (preview->after.tiles, DUN_N_CELLS, game->tiles, DUN_N_CELLS);
  g_assert_cmpmem (preview->after.fire, DUN_N_CELLS, game->fire, DUN_N_CELLS);
  if (hero->body.hp > 0)
    g_assert_cmpint (dun_preview_get_damage (preview), ==, sum_hurts (events, input->player));
  else
    assert_harms_begin_with (preview, sum_hurts (events, input->player));
  return dun_preview_get_damage (preview);
}

static Dungeon *
create_run (const GkRules *rules, int seed, GkRandom *random)
{
  Dungeon *game = create_state_with (rules, seed, 1 + seed % DUN_N_FLOORS, GK_OPTION_PICK,
                                     dun_kit (seed % 7 % dun_kits.length)->entry.id);

  for (int slot = 3; slot < DUN_PACK_SLOTS; slot++)
    do
      game->heroes[0].pack[slot] = (DunItem) { gk_random_below (random, dun_items.length), 1 };
    while (!dun_item_is_packed (&game->heroes[0].pack[slot]));
  return game;
}

/* The states come from the careful bot's runs, for one and for two, on every floor. */
static void
test_preview_equals_the_turn_when_nothing_unseen_takes_part (void)
{
  int n_seeds = sweep_size (45, 1500), n_hurtful = 0;

  for (int seed = 1; seed <= n_seeds; seed++)
    {
      const GkRules *rules = seed % 4 == 0 ? &dungeon_coop_rules : &dungeon_rules;
      GkRandom random = gk_random_new (seed, 0);
      g_autofree Dungeon *game = create_run (rules, seed, &random);
      g_autofree void *memory = rules->bot->create ();

      for (int step = 0; step < STEPS_PER_RUN && game->outcome == GK_PLAYING; step++)
        {
          GkInput input = rules->bot->careful (memory, game);

          for (int i = 0; i < 4 && input.command != DUN_CLIMB; i++)
            {
              g_autofree Dungeon *trial = g_memdup2 (game, sizeof *game);
              GkInput other = i == 0 ? input : choose_any_input (game, input.player, &random);

              remove_the_unseen (trial);
              n_hurtful += assert_turn_goes_as_previewed (rules, trial, &other) > 0;
            }
          rules->step (game, &input, NULL);
        }
    }
  g_assert_cmpint (n_hurtful, >, 20L * n_seeds);
}

static void
test_preview_is_the_same_whatever_is_unseen (void)
{
  for (int seed = 1; seed <= sweep_size (8, 150); seed++)
    {
      GkRandom random = gk_random_new (seed, 0);
      g_autofree Dungeon *game = create_run (&dungeon_rules, seed, &random);
      g_autofree void *memory = dungeon_rules.bot->create ();

      for (int step = 0; step < STEPS_PER_RUN && game->outcome == GK_PLAYING; step++)
        {
          g_autofree Dungeon *other = g_memdup2 (game, sizeof *game);
          GkInput input = choose_any_input (game, GK_HOST, &random);
          g_autofree DunPreview *preview = dun_preview (game, &input);
          g_autofree DunPreview *other_preview = NULL;

          change_the_unseen (other);
          other_preview = dun_preview (other, &input);
          assert_same_actor (&preview->after.heroes[0].body, &other_preview->after.heroes[0].body);
          for (int i = 0; i < game->n_monsters; i++)
            assert_same_actor (&preview->after.monsters[i], &other_preview->after.monsters[i]);
          input = dungeon_rules.bot->careful (memory, game);
          dungeon_rules.step (game, &input, NULL);
        }
    }
}

static void
test_blow_that_kills_still_counts_the_second_attacker_and_the_poison (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#m@m#\n#####\n", "goblin");
  g_autofree DunPreview *preview = NULL;
  int blow = game->monsters[0].powers.attack - 1;

  game->monsters[1].hp = 1;
  HERO (game)->conditions[DUN_POISONED] = 3;
  preview = dun_preview (game, &(GkInput) { .pressed = GK_RIGHT });
  g_assert_cmpint (preview->after.monsters[1].hp, ==, 0);
  g_assert_cmpint (preview->after.monsters[0].deed, ==, DUN_DEED_STRIKE);
  g_assert_cmpint (dun_preview_get_damage_from (preview, 0), ==, blow);
  g_assert_cmpint (dun_preview_get_damage (preview), ==, blow + 1);
  g_assert_cmpint (HERO (game)->hp, ==, 30);
}

static void
test_archer_behind_a_pillar_is_heard_and_counted (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n"
                                                   "#...I@#\n"
                                                   "#m....#\n"
                                                   "#######\n",
                                                   "slinger");
  g_autofree DunPreview *preview = dun_preview (game, &(GkInput) { .pressed = GK_DOWN });

  g_assert_false (game->visible[game->monsters[0].cell]);
  g_assert_cmpint (dun_preview_get_damage (preview), >, 0);
}

/* For each cell with a number, a hero who stood there would lose just that. */
static void
test_numbers_on_dangerous_cells_are_what_they_cost (void)
{
  static const char *const kinds[] = { "slinger", "viper", "watcher", "bellringer" };
  static const int n_cells[] = { 11, 12, 5, 17 };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree Dungeon *game = dungeon_from_picture ("##########\n"
                                                       "#........#\n"
                                                       "#........#\n"
                                                       "#...@.m..#\n"
                                                       "#........#\n"
                                                       "#........#\n"
                                                       "##########\n",
                                                       kinds[i]);
      DunActor *monster = &game->monsters[0];
      int count = 0;

      monster->alert_turns *= !dun_has (monster, DUN_LURKS);
      monster->aim = monster->powers.traits & DUN_HEAVY_TRAITS ? HERO (game)->cell : 0;
      monster->powers.traits &= ~(DUN_BIT (WARY) | DUN_BIT (POISONS));
      for (int cell = 0; cell < DUN_N_CELLS; cell++)
        {
          DunDanger danger = dun_get_danger (game, &game->heroes[0], cell);
          g_autofree Dungeon *trial =
            danger.kind != DUN_SAFE ? g_memdup2 (game, sizeof *game) : NULL;

          if (trial == NULL)
            continue;
          HERO (trial)->cell = cell;
          take_turns (trial, ".");
          g_assert_cmpint (30 - HERO (trial)->hp, ==, danger.damage);
          count++;
        }
      g_assert_cmpint (count, ==, n_cells[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/preview/preview-equals-the-turn-when-nothing-unseen-takes-part",
                   test_preview_equals_the_turn_when_nothing_unseen_takes_part);
  g_test_add_func ("/preview/preview-is-the-same-whatever-is-unseen",
                   test_preview_is_the_same_whatever_is_unseen);
  g_test_add_func ("/preview/blow-that-kills-still-counts-the-second-attacker-and-the-poison",
                   test_blow_that_kills_still_counts_the_second_attacker_and_the_poison);
  g_test_add_func ("/preview/archer-behind-a-pillar-is-heard-and-counted",
                   test_archer_behind_a_pillar_is_heard_and_counted);
  g_test_add_func ("/preview/numbers-on-dangerous-cells-are-what-they-cost",
                   test_numbers_on_dangerous_cells_are_what_they_cost);
  return g_test_run ();
}
