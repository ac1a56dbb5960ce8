/* Tests Labyrinth's level generator, solver and difficulty curve. */
#include "games/labyrinth/generate/enemy-placement.h"
#include "games/labyrinth/generate/generate.h"
#include "games/labyrinth/generate/solver.h"
#include "games/labyrinth/picture.h"
#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/rules/introductions.h"
#include "games/labyrinth/sweep.h"
#include "support.h"

#include <string.h>

#define N_THEMES (LAB_N_LEVELS / LAB_LEVELS_PER_THEME)

static const GkRules *const rules = &labyrinth_rules;

/* Checks that every key and the exit can be reached from every cell that the hero can get to. */
static void
assert_no_dead_end (const LabMaze *maze)
{
  for (int goal = 0; goal <= maze->n_keys; goal++)
    {
      GkGrid grid = lab_maze_hero_grid (maze, goal == maze->n_keys);
      int cell = goal < maze->n_keys ? maze->pickups[goal].cell : maze->exit;
      gint16 from_start[LAB_N_CELLS], to_goal[LAB_N_CELLS];

      gk_grid_measure_from (&grid, maze->start, from_start);
      gk_grid_measure_to (&grid, cell, to_goal);
      for (int i = 0; i < LAB_N_CELLS; i++)
        g_assert_true (from_start[i] == GK_UNREACHABLE || to_goal[i] != GK_UNREACHABLE);
    }
}

static void
assert_follows_plan (const LabMaze *maze)
{
  const LabPlan *plan = lab_level_get_plan (maze->level);
  g_autofree LabPath *path = lab_path_new (maze);
  GkGrid grid = lab_maze_hero_grid (maze, TRUE);
  gint16 steps[LAB_N_CELLS];

  g_assert_cmpint (maze->n_enemies, ==, (int) strlen (plan->enemies));
  g_assert_cmpint (maze->n_keys, ==, plan->keys);
  g_assert_cmpint (lab_path_is_threatened (path, maze), ==, maze->level > 1);
  g_assert_true (plan->goal != LAB_GOAL_SNEAK || lab_has_quiet_way (maze));
  gk_grid_measure_from (&grid, maze->start, steps);
  for (int i = 0; i < maze->n_pickups; i++)
    g_assert_cmpint (steps[maze->pickups[i].cell], <, GK_UNREACHABLE);
}

static void
test_careful_bot_clears_every_level_unhit_within_par (void)
{
  for (int seed = 1; seed <= sweep_size (2, 100); seed++)
    for (int level = 1; level <= LAB_N_LEVELS; level++)
      {
        g_autoptr (Labyrinth) game = create_state (rules, seed, level);

        assert_follows_plan (game->maze);
        assert_no_dead_end (game->maze);
        g_assert_cmpint (play_level (game, rules->bot->careful), ==, 0);
        g_assert_true (labyrinth_get_summary (game).medals & 1 << LAB_MEDAL_PAR);
      }
}

/* A few seeds can't show a difference between neighbouring themes, so the quick sweep compares only
 * the first and the last. */
static void
test_reckless_bot_fares_worse_in_later_themes (void)
{
  int unhit_before = G_MAXINT;

  for (int theme = 0; theme < N_THEMES; theme += sweep_size (N_THEMES - 1, 1))
    {
      int unhit = 0;

      for (int i = 0; i < sweep_size (3, 100) * LAB_LEVELS_PER_THEME; i++)
        {
          g_autoptr (Labyrinth) game =
            create_state (rules, 1 + i / LAB_LEVELS_PER_THEME,
                          theme * LAB_LEVELS_PER_THEME + 1 + i % LAB_LEVELS_PER_THEME);

          unhit += play_level (game, rules->bot->reckless) == 0;
        }
      g_assert_cmpint (unhit, <, unhit_before);
      unhit_before = unhit;
    }
}

static void
test_reckless_bot_wins_under_one_run_in_a_hundred (void)
{
  int runs = sweep_size (10, 300);
  int wins = 0;

  for (int seed = 1; seed <= runs; seed++)
    {
      g_autoptr (Labyrinth) game = create_state (rules, seed, 1);

      wins += play_through (rules, game, rules->bot->reckless, G_MAXINT).outcome == GK_WON;
    }
  g_assert_cmpint (wins, <, (runs + 99) / 100);
}

static gboolean
can_solve (const char *picture)
{
  g_autoptr (Labyrinth) game = labyrinth_from_picture (picture);
  g_autofree LabPath *path = lab_path_new (game->maze);
  LabObstacle obstacle;
  g_autoptr (GByteArray) solution =
    lab_solve (game->maze, path, &game->world, LAB_TICK_HZ / 4, &obstacle);

  return solution != NULL;
}

static void
test_solver_needs_room_to_pass (void)
{
  g_assert_false (can_solve ("#########>#\n"
                             "#@.!...p..#\n"
                             "###########\n"));
  g_assert_true (can_solve ("#########>#\n"
                            "#@.!...p..#\n"
                            "#####.#####\n"
                            "###########\n"));
}

static void
test_solver_never_begins_by_waiting (void)
{
  /* The gate is shut at first, and standing still before the first step would not open it. */
  g_autoptr (Labyrinth) game = labyrinth_from_picture ("###>#\n"
                                                       "#@=.#\n"
                                                       "#.###\n"
                                                       "#####\n");

  game->phase = LAB_READY;
  play_level (game, rules->bot->careful);
  g_assert_cmpint (game->phase, ==, LAB_CLEARED);
}

/* Checks the margin independently of the solver's own trails. */
static void
test_solution_keeps_half_a_second_from_enemies (void)
{
  g_autoptr (Labyrinth) game = create_state (rules, 4, 28);
  g_autoptr (GArray) worlds = g_array_new (FALSE, FALSE, sizeof (LabWorld));
  gpointer memory = rules->bot->create ();

  while (game->phase <= LAB_RUNNING)
    {
      give_input (game, rules->bot->careful (memory, game), 1);
      g_array_append_val (worlds, game->world);
    }
  rules->bot->free (memory);

  for (int now = 0; now < (int) worlds->len; now++)
    for (int then = MAX (now - LAB_TICK_HZ / 2, 0);
         then <= now + LAB_TICK_HZ / 2 && then < (int) worlds->len; then++)
      for (int i = 0; i < game->maze->n_enemies; i++)
        g_assert_cmpint (
          lab_point_distance (
            lab_mover_get_position (&g_array_index (worlds, LabWorld, now).hero),
            lab_mover_get_position (&g_array_index (worlds, LabWorld, then).enemies[i].mover)),
          >=, LAB_TOUCH_UNITS);
}

/* The hero is put on every cell, both as the level opens and later with a multiplier. */
static void
test_every_enemy_and_mechanic_has_a_hint (void)
{
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);

  for (int level = 1; level <= LAB_N_LEVELS; level++)
    {
      /* The seed that is fallen back on must be within the bounds. */
      g_autoptr (Labyrinth) game = labyrinth_new (0, lab_generate_within_bounds (0, level));

      game->phase = LAB_RUNNING;
      g_hash_table_add (met, (gpointer) labyrinth_get_hint (game));
      game->world.tick = 60 * LAB_TICK_HZ;
      game->world.streak = LAB_MAX_STREAK;
      for (game->world.hero.cell = 0; game->world.hero.cell < LAB_N_CELLS; game->world.hero.cell++)
        if (lab_maze_is_ground (game->maze, game->world.hero.cell))
          g_hash_table_add (met, (gpointer) labyrinth_get_hint (game));
    }
  g_hash_table_remove (met, NULL);
  g_assert_cmpint (g_hash_table_size (met), ==, lab_enemy_kinds.length + lab_mechanics.length);
}

/* A few seeds are too few for the band of the last theme's hits. */
static void
test_levels_are_fair_to_a_person_and_reward_greed (void)
{
  int first_hits = 0;

  for (int theme = 0; theme < N_THEMES; theme += sweep_size (N_THEMES - 1, 1))
    {
      g_auto (Sweep) sweep = { 0 };
      gint64 n;

      sweep_theme (&sweep, theme, sweep_size (3, 100));
      n = sweep.n_levels;
      g_assert_cmpint (sweep.clean_after_pause, >=, (90 * n + 99) / 100);
      g_assert_cmpint (sweep.greedy.score / 2, >=, sweep.human.score);
      g_assert_cmpint (sweep.greedy.hits, >, sweep.human.hits);
      if (theme == 0)
        first_hits = sweep.human.hits;
      g_assert_cmpint (first_hits, <=, 2 * n / 10);
      if (theme < N_THEMES - 1)
        continue;
      g_assert_cmpint (sweep.human.hits, >, first_hits);
      g_assert_cmpint (sweep.human.hits, >=, (sweep_size (0, 5) * n + 9) / 10);
      g_assert_cmpint (sweep.human.hits, <=, sweep_size (20, 12) * n / 10);
    }
}

/* Players share seeds, so the generator's output must never change by accident. */
static void
test_known_seed_gives_known_level (void)
{
  g_autoptr (Labyrinth) game = create_state (rules, 7, 23);
  g_autofree char *map = rules->map (game);

  g_assert_cmphex (g_str_hash (map), ==, 0x6c1a9189);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/careful-bot-clears-every-level-unhit-within-par",
                   test_careful_bot_clears_every_level_unhit_within_par);
  g_test_add_func ("/levels/reckless-bot-fares-worse-in-later-themes",
                   test_reckless_bot_fares_worse_in_later_themes);
  g_test_add_func ("/levels/reckless-bot-wins-under-one-run-in-a-hundred",
                   test_reckless_bot_wins_under_one_run_in_a_hundred);
  g_test_add_func ("/levels/solver-needs-room-to-pass", test_solver_needs_room_to_pass);
  g_test_add_func ("/levels/solver-never-begins-by-waiting", test_solver_never_begins_by_waiting);
  g_test_add_func ("/levels/solution-keeps-half-a-second-from-enemies",
                   test_solution_keeps_half_a_second_from_enemies);
  g_test_add_func ("/levels/every-enemy-and-mechanic-has-a-hint",
                   test_every_enemy_and_mechanic_has_a_hint);
  g_test_add_func ("/levels/levels-are-fair-to-a-person-and-reward-greed",
                   test_levels_are_fair_to_a_person_and_reward_greed);
  g_test_add_func ("/levels/known-seed-gives-known-level", test_known_seed_gives_known_level);
  return g_test_run ();
}
