/* Tests of generated floors, sight and travel. */
#include "games/dungeon/campaign.h"
#include "games/dungeon/generate/layout.h"
#include "games/dungeon/picture.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"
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

/* With the gates open. */
static void
assert_sound_floor (Dungeon *game)
{
  gint16 steps[DUN_N_CELLS], safe_steps[DUN_N_CELLS];
  guint8 safe_tiles[DUN_N_CELLS];
  int n_stairs = 0, n_open = 0;

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      game->tiles[cell] = game->tiles[cell] == DUN_GATE ? DUN_FLOOR : game->tiles[cell];
      safe_tiles[cell] = dun_tile_at (game, cell)->is_trap ? DUN_WALL : game->tiles[cell];
    }
  dun_measure_walk (game->tiles, HERO (game)->cell, steps);
  dun_measure_walk (safe_tiles, HERO (game)->cell, safe_steps);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      g_assert_cmpint (steps[cell] == GK_UNREACHABLE, ==, dun_tile_at (game, cell)->blocks);
      n_stairs += game->tiles[cell] == DUN_STAIRS && safe_steps[cell] != GK_UNREACHABLE;
      n_open += !dun_tile_at (game, cell)->blocks;
    }
  for (int i = 0; i < game->n_monsters; i++)
    g_assert_cmpint (steps[game->monsters[i].cell], >=,
                     dun_is_hostile (&game->monsters[i]) ? 5 : 2);
  for (int i = 0; i < game->n_loot; i++)
    g_assert_cmpint (safe_steps[game->loot[i].cell], <, GK_UNREACHABLE);
  g_assert_cmpint (n_open, <, 400);
  g_assert_cmpint (n_stairs, ==, game->floor < DUN_N_FLOORS);
  g_assert_cmpint (dun_find_guardian (game) != NULL, ==, game->floor % DUN_FLOORS_PER_ZONE == 0);
  g_assert_cmpint (count_island_cells (game), >, 0);
}

static void
test_floors_have_loops_and_all_on_them_can_be_reached (void)
{
  for (int seed = 1; seed <= sweep_size (40, 1000); seed++)
    for (int floor = 1; floor <= DUN_N_FLOORS; floor++)
      {
        g_autofree Dungeon *game = create_state (rules, seed, floor);

        assert_sound_floor (game);
      }
}

static void
test_set_pieces_have_the_size_of_their_role (void)
{
  int count = 0;

  for (int i = 0; i < dun_rooms.length; i++)
    {
      DunRoomRole role = dun_room (i)->role;
      g_auto (GStrv) rows = g_strsplit (dun_room (i)->plan, "|", -1);

      g_assert_cmpuint (g_strv_length (rows) - 1, ==,
                        role == DUN_HALL    ? 7
                        : role == DUN_ARENA ? DUN_ARENA_HEIGHT
                                            : 4);
      for (int y = 0; rows[y + 1] != NULL; y++)
        g_assert_cmpuint (strlen (rows[y]), ==,
                          role == DUN_HALL    ? 9
                          : role == DUN_ARENA ? DUN_ARENA_WIDTH
                                              : 7);
      count += role != DUN_ARENA;
    }
  g_assert_cmpint (count, ==, 45);
}

static void
test_no_set_piece_comes_twice_in_a_run_and_all_turn_up (void)
{
  g_autofree guint8 *ever = g_malloc0 (dun_rooms.length);

  for (int seed = 1; seed <= sweep_size (100, 3000); seed++)
    {
      g_autofree guint8 *used = g_malloc0 (dun_rooms.length);

      for (int floor = 1; floor <= DUN_N_FLOORS; floor++)
        {
          GkRandom random = gk_random_new (seed, floor);
          DunLayout layout = dun_lay_out (seed, floor, &random);

          for (const DunPlot *plot = layout.plots; plot < layout.plots + layout.n_plots; plot++)
            if (plot->room != NULL)
              {
                g_assert_false (used[plot->room - dun_room (0)]);
                used[plot->room - dun_room (0)] = ever[plot->room - dun_room (0)] = TRUE;
              }
        }
      g_assert_cmpint (campaign_count (used, dun_rooms.length), >=, 38);
    }
  g_assert_cmpint (campaign_count (ever, dun_rooms.length), ==, dun_rooms.length);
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

  game->monsters[0].alert_turns = 0;
  game->monsters[0].was_seen = FALSE;
  while (dun_check_travel (game, hero, &before).reason == DUN_NO_STOP && game->turn < 20)
    rules->step (game, &(GkInput) { .pressed = dun_travel_explore (game, hero), .action = TRUE },
                 NULL);
  g_assert_cmpint (hero->body.cell, ==, dun_cell (4, 1));
  g_assert_cmpint (game->turn, ==, 5);
  g_assert_cmpint (dun_check_travel (game, hero, &before).cell, ==, game->monsters[0].cell);
}

static void
test_exploring_keeps_out_of_an_ambush_and_off_a_rune (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("##############\n"
                                                   "#..+.R.@....m#\n"
                                                   "###########+##\n"
                                                   "###########.##\n"
                                                   "##############\n",
                                                   "viper");

  game->monsters[0].alert_turns = 0;
  dun_add_loot (game, dun_item_new ("healing", 1), dun_cell (4, 1));
  dun_add_loot (game, dun_item_new ("gold", 5), dun_cell (9, 1));
  dun_update_sight (game);
  for (GkDirection way; (way = dun_travel_explore (game, &game->heroes[0])) != GK_NOWHERE;)
    rules->step (game, &(GkInput) { .pressed = way }, NULL);
  g_assert_cmpint (HERO (game)->cell, ==, dun_cell (9, 1));
  g_assert_cmpint (game->tiles[dun_cell (5, 1)], ==, DUN_RUNE);
  g_assert_true (dun_is_lurking (&game->monsters[0]));
}

static void
test_starting_gear_is_never_found_without_a_bonus (void)
{
  int n_found = 0;

  for (int seed = 1; seed <= sweep_size (300, 3000); seed++)
    {
      g_autofree Dungeon *game = create_state (rules, seed, 1 + seed % DUN_N_FLOORS);

      for (const DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
        if (dun_is_starting_gear (dun_item_kind (loot->item.kind)))
          {
            g_assert_cmpint (loot->item.bonus, >=, 1);
            n_found++;
          }
    }
  g_assert_cmpint (n_found, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floors/floors-have-loops-and-all-on-them-can-be-reached",
                   test_floors_have_loops_and_all_on_them_can_be_reached);
  g_test_add_func ("/floors/set-pieces-have-the-size-of-their-role",
                   test_set_pieces_have_the_size_of_their_role);
  g_test_add_func ("/floors/no-set-piece-comes-twice-in-a-run-and-all-turn-up",
                   test_no_set_piece_comes_twice_in_a_run_and_all_turn_up);
  g_test_add_func ("/floors/whoever-you-see-can-see-you", test_whoever_you_see_can_see_you);
  g_test_add_func ("/floors/travel-avoids-traps-and-stops-for-a-new-monster",
                   test_travel_avoids_traps_and_stops_for_a_new_monster);
  g_test_add_func ("/floors/exploring-keeps-out-of-an-ambush-and-off-a-rune",
                   test_exploring_keeps_out_of_an_ambush_and_off_a_rune);
  g_test_add_func ("/floors/starting-gear-is-never-found-without-a-bonus",
                   test_starting_gear_is_never_found_without_a_bonus);
  return g_test_run ();
}
