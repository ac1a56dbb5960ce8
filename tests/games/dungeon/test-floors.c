/* Tests of generated floors, sight and travel, and of the game's balance as the bots find it. */
#include "games/dungeon/campaign.h"
#include "games/dungeon/content/rooms.h"
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "support.h"

#include <string.h>

static const GkRules *const rules = &dungeon_rules;

/* Counts the blocked cells that are not joined to the outer wall. If there are any, the floor has a
 * loop. */
static int
count_island_cells (const Dungeon *game)
{
  guint8 joined[DUN_N_CELLS];
  int count = 0;

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    joined[cell] = !dun_is_inside (cell);
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      for (int cell = 0; cell < DUN_N_CELLS; cell++)
        for (int i = 0; i < 9 && !joined[cell] && dun_tile_at (game, cell)->blocks; i++)
          grew |= joined[cell] = joined[cell + dun_cell (i % 3 - 1, i / 3 - 1)];
    }
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    count += !joined[cell] && dun_tile_at (game, cell)->blocks;
  return count;
}

static void
assert_sound_floor (const Dungeon *game)
{
  gint16 steps[DUN_N_CELLS];
  int n_stairs = 0;

  dun_measure_walk (game->tiles, HERO (game)->cell, steps);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      g_assert_cmpint (steps[cell] == GK_UNREACHABLE, ==, dun_tile_at (game, cell)->blocks);
      n_stairs += game->tiles[cell] == DUN_STAIRS;
    }
  for (int i = 0; i < game->n_monsters; i++)
    g_assert_cmpint (CLAMP (steps[game->monsters[i].cell], 4, 500), ==,
                     steps[game->monsters[i].cell]);
  for (int i = 0; i < game->n_loot; i++)
    g_assert_cmpint (steps[game->loot[i].cell], <, GK_UNREACHABLE);
  g_assert_cmpint (n_stairs, ==, game->floor < DUN_N_FLOORS);
  g_assert_cmpint (dun_find_guardian (game) != NULL, ==, game->floor % DUN_FLOORS_PER_ZONE == 0);
  g_assert_cmpint (count_island_cells (game), >, 0);
}

static void
test_floors_have_loops_and_all_on_them_can_be_reached (void)
{
  for (int seed = 1; seed <= sweep_size (10, 1000); seed++)
    for (int floor = 1; floor <= DUN_N_FLOORS; floor++)
      {
        g_autofree Dungeon *game = create_state (rules, seed, floor);

        assert_sound_floor (game);
      }
}

static void
test_set_pieces_are_rectangles (void)
{
  int count = 0;

  for (int i = 0; i < dun_rooms.length; i++)
    {
      g_auto (GStrv) rows = g_strsplit (dun_room (i)->plan, "|", -1);

      for (int y = 0; rows[y + 1] != NULL; y++)
        g_assert_cmpuint (strlen (rows[y]), ==, strlen (rows[0]));
      count += dun_room (i)->role != DUN_ARENA;
    }
  g_assert_cmpint (count, ==, 25);
}

static void
test_whoever_you_see_can_see_you (void)
{
  g_autofree Dungeon *game = create_state (rules, 1, 5);
  g_autofree guint8 *views = g_malloc0 ((gsize) DUN_N_CELLS * DUN_N_CELLS);

  for (gsize eye = 0; eye < DUN_N_CELLS; eye++)
    if (!dun_tile_at (game, (int) eye)->blocks)
      {
        HERO (game)->cell = (int) eye;
        dun_update_sight (game);
        memcpy (views + eye * DUN_N_CELLS, game->visible, DUN_N_CELLS);
      }
  for (int a = 0; a < DUN_N_CELLS; a++)
    for (int b = 0; b < a; b++)
      if (!dun_tile_at (game, a)->blocks && !dun_tile_at (game, b)->blocks)
        g_assert_cmpint (views[a * DUN_N_CELLS + b], ==, views[b * DUN_N_CELLS + a]);
}

static void
test_travel_avoids_traps_and_stops_for_a_new_monster (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("########\n"
                                                   "#@^.+.m#\n"
                                                   "#...####\n"
                                                   "########\n",
                                                   "snapvine");
  DunHero *hero = &game->heroes[0];
  DunTravelSnapshot before = dun_get_travel_snapshot (game, hero);

  while (!dun_should_stop_travel (game, hero, &before) && game->turn < 20)
    rules->step (
      game, &(GkInput) { .pressed = dun_route_explore (game, hero, FALSE), .action = TRUE }, NULL);
  g_assert_cmpint (hero->body.cell, ==, dun_cell (4, 1));
  g_assert_cmpint (game->turn, ==, 5);
}

static void
change_the_unseen (Dungeon *game)
{
  game->random.state++;
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->known[cell] == DUN_UNKNOWN)
      game->tiles[cell] = DUN_WALL;
  for (DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters; monster++)
    if (!game->visible[monster->cell])
      monster->cell = 0;
  for (DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
    if (!loot->seen)
      loot->item = dun_item_new ("scythe", 1);
}

/* The bot must choose the same input in a second game that differs in all that the heroes have not
 * seen. */
static void
test_careful_bot_knows_only_what_has_been_seen (void)
{
  g_autofree Dungeon *game = create_state (rules, 2, 7);
  g_autofree void *memory = rules->bot->create ();
  g_autofree void *other_memory = rules->bot->create ();

  for (int step = 0; step < 900 && game->outcome == GK_PLAYING; step++)
    {
      g_autofree Dungeon *other = g_memdup2 (game, sizeof *game);
      GkInput input = rules->bot->careful (memory, game), other_input;

      change_the_unseen (other);
      other_input = rules->bot->careful (other_memory, other);
      g_assert_cmpmem (&input, sizeof input, &other_input, sizeof other_input);
      rules->step (game, &input, NULL);
    }
}

static void
assert_balanced (const Campaign *campaign, int n_seeds)
{
  g_assert_cmpfloat ((double) campaign->wins / n_seeds, >=, 0.25);
  g_assert_cmpfloat ((double) campaign->wins / n_seeds, <=, 0.6);
  for (int floor = 1; floor < DUN_N_FLOORS; floor++)
    g_assert_cmpint (campaign->deaths[floor], <=, (n_seeds - campaign->wins) / 4);
  g_assert_cmpint (__builtin_popcountll (campaign->monsters_met), ==, dun_monsters.length);
  g_assert_cmpint (__builtin_popcountll (campaign->items_seen), ==, dun_items.length);
}

/* The long sweep checks the balance of each kit. The quick one has too few seeds for that, so it
 * checks all kits together. */
static void
test_careful_bot_wins_some_runs_and_reckless_one_hardly_any (void)
{
  int n_seeds = sweep_size (16, 300);
  int kits_pooled = sweep_size (dun_kits.length, 1);

  for (int first = 0; first < dun_kits.length; first += kits_pooled)
    {
      Campaign careful = { 0 }, reckless = { 0 };

      for (int kit = first; kit < first + kits_pooled; kit++)
        {
          int wins_before = careful.wins;

          campaign_play (&careful, rules->bot->careful, kit, n_seeds);
          campaign_play (&reckless, rules->bot->reckless, kit, n_seeds);
          g_assert_cmpint (careful.wins, >, wins_before);
        }
      g_assert_cmpint (careful.stuck + reckless.stuck, ==, 0);
      g_assert_cmpfloat ((double) reckless.wins / n_seeds, <, 0.03);
      assert_balanced (&careful, n_seeds * kits_pooled);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floors/floors-have-loops-and-all-on-them-can-be-reached",
                   test_floors_have_loops_and_all_on_them_can_be_reached);
  g_test_add_func ("/floors/set-pieces-are-rectangles", test_set_pieces_are_rectangles);
  g_test_add_func ("/floors/whoever-you-see-can-see-you", test_whoever_you_see_can_see_you);
  g_test_add_func ("/floors/travel-avoids-traps-and-stops-for-a-new-monster",
                   test_travel_avoids_traps_and_stops_for_a_new_monster);
  g_test_add_func ("/floors/careful-bot-knows-only-what-has-been-seen",
                   test_careful_bot_knows_only_what_has_been_seen);
  g_test_add_func ("/floors/careful-bot-wins-some-runs-and-reckless-one-hardly-any",
                   test_careful_bot_wins_some_runs_and_reckless_one_hardly_any);
  return g_test_run ();
}
