/* Tests of guardians, their arenas and their stages. */
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/damage.h"
#include "games/dungeon/rules/sight.h"
#include "support.h"

#include <string.h>

/* A real guardian's floor without its other monsters, and a hero who can't die, on a rune. */
static Dungeon *
enter_arena (int floor)
{
  Dungeon *game = create_state (&dungeon_rules, 1, floor);

  for (int i = 0; i < game->n_monsters; i++)
    if (!dun_has (&game->monsters[i], DUN_GUARDS))
      game->monsters[i].hp = 0;
  HERO (game)->powers = (DunPowers) { .attack = 5, .hp = 9000 };
  HERO (game)->hp = 9000;
  HERO (game)->cell = (int) ((guint8 *) memchr (game->tiles, DUN_RUNE, DUN_N_CELLS) - game->tiles);
  dun_wake_sleepers (game);
  dun_update_sight (game);
  return game;
}

static int
count_events (Dungeon *game, DunEventKind kind, int turns)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  int count = 0;

  for (int turn = 0; turn < turns; turn++)
    dungeon_rules.step (game, &(GkInput) { .action = TRUE }, events);
  for (guint i = 0; i < events->len; i++)
    count += g_array_index (events, GkEvent, i).kind == (int) kind;
  return count;
}

static void
test_summoning_does_not_hold_back_the_heavy_attack (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("######\n"
                                                   "#....#\n"
                                                   "#.@m.#\n"
                                                   "#....#\n"
                                                   "######\n",
                                                   "rat-king");

  HERO (game)->hp = HERO (game)->powers.hp = 9000;
  g_assert_cmpint (count_events (game, DUN_EVENT_WINDS_UP, 20), ==, 5);
  g_assert_cmpint (game->monsters[0].offspring, >, 0);
}

static void
test_guardian_keeps_to_its_arena_and_heals_while_you_hold_the_door (void)
{
  for (int floor = DUN_FLOORS_PER_ZONE; floor <= DUN_N_FLOORS; floor += DUN_FLOORS_PER_ZONE)
    {
      g_autofree Dungeon *game = enter_arena (floor);
      DunActor *guardian = dun_find_guardian (game);

      guardian->hp = guardian->powers.hp * 3 / 4;
      for (int turn = 0; turn < 30; turn++)
        {
          take_turns (game, ".");
          g_assert_true (dun_is_in_arena (game, guardian->cell));
        }
      g_assert_cmpint (guardian->hp, ==, guardian->powers.hp);
      g_assert_cmpint (dun_distance (guardian->cell, HERO (game)->cell), >, 2);
    }
}

/* Otherwise the outcome of a fatal blow would show too little damage. */
static void
test_guardian_does_not_heal_in_the_turn_that_it_wins (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("####\n#@m#\n####\n", "forgemaster");

  game->monsters[0].hp = 50;
  game->monsters[0].heavy_cooldown = 3;
  HERO (game)->hp = 1;
  take_turns (game, ".");
  g_assert_cmpint (game->outcome, ==, GK_LOST);
  g_assert_cmpint (game->monsters[0].hp, ==, 50);
}

static void
assert_arena_is_in_one_piece (const Dungeon *game)
{
  gint16 steps[DUN_N_CELLS];

  dun_measure_walk (game->tiles, game->entrance, steps);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (dun_is_in_arena (game, cell))
      g_assert_cmpint (steps[cell] == GK_UNREACHABLE, ==, dun_tile_at (game, cell)->blocks);
}

static void
test_each_fight_has_stages_changes_its_arena_and_leaves_a_prize (void)
{
  for (int floor = DUN_FLOORS_PER_ZONE; floor <= DUN_N_FLOORS; floor += DUN_FLOORS_PER_ZONE)
    {
      g_autofree Dungeon *game = enter_arena (floor);
      DunActor *guardian = dun_find_guardian (game);
      const char *prize = dun_monster_kind (guardian->kind)->prize;
      int n_changes = 0;

      g_assert_nonnull (memchr (game->tiles, DUN_CRACKS, DUN_N_CELLS));
      HERO (game)->cell =
        (int) ((guint8 *) memchr (game->tiles, DUN_CRACKS, DUN_N_CELLS) - game->tiles);
      while (guardian->hp > 0)
        {
          guint64 traits = guardian->powers.traits;

          dun_hurt (game, guardian, 1, NULL);
          n_changes += guardian->powers.traits != traits;
        }
      g_assert_cmpint (n_changes, >=, 2);
      g_assert_null (memchr (game->tiles, DUN_CRACKS, DUN_N_CELLS));
      assert_arena_is_in_one_piece (game);
      g_assert_false (dun_tile_at (game, HERO (game)->cell)->blocks);
      if (floor < DUN_N_FLOORS)
        g_assert_cmpstr (dun_item_kind (game->loot[game->n_loot - 2].item.kind)->entry.id, ==,
                         prize);
    }
}

static void
test_arena_closes_behind_you_until_the_guardian_is_dead (void)
{
  g_autofree Dungeon *game = enter_arena (3);
  gboolean inwards_is_right = dun_is_in_arena (game, dun_beside (HERO (game)->cell, GK_RIGHT));
  int entrance = HERO (game)->cell;

  take_turns (game, inwards_is_right ? "rl" : "lr");
  g_assert_cmpint (game->tiles[entrance], ==, DUN_BARS);
  g_assert_true (dun_is_in_arena (game, HERO (game)->cell));
  dun_hurt (game, dun_find_guardian (game), 999, NULL);
  take_turns (game, inwards_is_right ? ".l" : ".r");
  g_assert_cmpint (HERO (game)->cell, ==, entrance);
}

/* What falls in or closes may have a body on it. */
static void
test_every_turn_of_a_guardians_fight_can_be_saved (void)
{
  for (int seed = 1; seed <= sweep_size (10, 200); seed++)
    {
      GkSetup setup =
        gk_setup_new (seed % 2 == 0 ? &dungeon_rules : &dungeon_coop_rules, seed, 3 + seed % 5 * 3);
      g_autofree Dungeon *game = setup.rules->create (&setup);
      g_autofree void *memory = setup.rules->bot->create ();

      while (game->outcome == GK_PLAYING && game->floor == setup.level)
        {
          GkInput input = setup.rules->bot->careful (memory, game);
          g_autoptr (JsonNode) save = NULL;
          g_autofree Dungeon *loaded = NULL;

          setup.rules->step (game, &input, NULL);
          if (!dun_is_arena_entered (game))
            continue;
          save = setup.rules->save (game);
          loaded = setup.rules->load (save, NULL);
          g_assert_nonnull (loaded);
        }
    }
}

static void
test_servants_die_with_their_master (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#######\n#@..m.#\n#######\n", "rat-king");

  take_turns (game, ".");
  g_assert_cmpint (game->n_monsters, ==, 3);
  dun_hurt (game, &game->monsters[0], 999, NULL);
  g_assert_cmpint (game->monsters[1].hp + game->monsters[2].hp, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guardians/summoning-does-not-hold-back-the-heavy-attack",
                   test_summoning_does_not_hold_back_the_heavy_attack);
  g_test_add_func ("/guardians/guardian-keeps-to-its-arena-and-heals-while-you-hold-the-door",
                   test_guardian_keeps_to_its_arena_and_heals_while_you_hold_the_door);
  g_test_add_func ("/guardians/guardian-does-not-heal-in-the-turn-that-it-wins",
                   test_guardian_does_not_heal_in_the_turn_that_it_wins);
  g_test_add_func ("/guardians/each-fight-has-stages-changes-its-arena-and-leaves-a-prize",
                   test_each_fight_has_stages_changes_its_arena_and_leaves_a_prize);
  g_test_add_func ("/guardians/arena-closes-behind-you-until-the-guardian-is-dead",
                   test_arena_closes_behind_you_until_the_guardian_is_dead);
  g_test_add_func ("/guardians/every-turn-of-a-guardians-fight-can-be-saved",
                   test_every_turn_of_a_guardians_fight_can_be_saved);
  g_test_add_func ("/guardians/servants-die-with-their-master",
                   test_servants_die_with_their_master);
  return g_test_run ();
}
