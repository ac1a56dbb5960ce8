#include "games/labyrinth/sweep.h"

#include "games/labyrinth/bots/bots.h"
#include "games/labyrinth/generate/generate.h"
#include "games/labyrinth/generate/solver.h"
#include "games/labyrinth/rules/step.h"
#include "support.h"

#define MAX_TICKS (4 * 60 * LAB_TICK_HZ)
#define PAUSE_TICKS (LAB_TICK_HZ / 2)

/* Plays @maze from its start, and leaves it to the caller. */
static void
play (LabMaze *maze, int seed, GkBotFunc bot, BotSums *sums)
{
  g_autoptr (Labyrinth) game = labyrinth_new (seed, maze);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  gpointer memory = lab_bots.create ();

  game->perk_level = maze->level;
  for (int tick = 0; tick < MAX_TICKS && game->phase <= LAB_RUNNING; tick++)
    {
      GkInput input = bot (memory, game);

      game->hearts = LAB_MAX_HEARTS;
      labyrinth_rules.step (game, &input, g_array_set_size (events, 0));
    }
  sums->hits += game->hits;
  sums->score += labyrinth_rules.status (game).score;
  sums->unhit += game->phase == LAB_CLEARED && game->hits == 0;
  sums->unfinished += game->phase != LAB_CLEARED;
  lab_bots.free (memory);
  game->maze = NULL;
}

static void
step_for (LabWorld *world, const LabMaze *maze, GkDirection pressed, int ticks)
{
  for (int tick = 0; tick < ticks; tick++)
    lab_world_step (world, maze, &(GkInput) { .pressed = tick == 0 ? pressed : GK_NOWHERE }, NULL);
}

/* Follows the solution to a random junction, and stands there. */
static LabWorld
pause_at_junction (const LabMaze *maze, int seed)
{
  GkRandom random = gk_random_new (seed, maze->level);
  GkPick pick = gk_pick_new (&random);
  LabWorld world, paused;

  lab_world_init (&world, maze);
  paused = world;
  for (int i = 0; i < (int) maze->solution->len; i++)
    {
      if (i > 0 && lab_maze_count_open_sides (maze, world.hero.cell) > 2)
        gk_pick_offer (&pick, i, 0);
      if (pick.best == i)
        paused = world;
      step_for (&world, maze, maze->solution->data[i], LAB_HERO_TICKS_PER_CELL);
    }
  step_for (&paused, maze, GK_NOWHERE, PAUSE_TICKS);
  return paused;
}

static gboolean
has_clean_way (const LabMaze *maze, const LabWorld *world, int margin)
{
  g_autofree LabPath *path = lab_path_new (maze);
  LabObstacle obstacle;
  g_autoptr (GByteArray) moves = lab_solve (maze, path, world, margin, &obstacle);

  return world->safe_ticks == 0 && moves != NULL;
}

static void
note (GArray *numbers, double number)
{
  g_array_append_val (numbers, number);
}

static void
sweep_level (Sweep *sweep, int seed, int level)
{
  gint64 began = g_get_monotonic_time ();
  g_autoptr (LabMaze) maze = lab_generate_within_bounds (seed, level);
  LabWorld paused;
  gboolean is_roomy;

  sweep->n_levels++;
  sweep->n_beyond_bounds += maze == NULL;
  if (maze == NULL)
    maze = lab_generate (0, level);
  note_ms (sweep->making_ms, began);
  began = g_get_monotonic_time ();
  play (maze, seed, lab_bots.careful, &sweep->careful);
  note_ms (sweep->playing_ms, began);
  note (sweep->solution_seconds,
        (double) maze->solution->len * LAB_HERO_TICKS_PER_CELL / LAB_TICK_HZ);
  note (sweep->par_seconds, maze->par_seconds);

  play (maze, seed, lab_bots.reckless, &sweep->reckless);
  play (maze, seed, lab_bots.human, &sweep->human);
  play (maze, seed, lab_bot_play_greedily, &sweep->greedy);
  paused = pause_at_junction (maze, seed);
  is_roomy = has_clean_way (maze, &paused, LAB_TICK_HZ / 4);
  sweep->roomy_after_pause += is_roomy;
  sweep->clean_after_pause += is_roomy || has_clean_way (maze, &paused, 0);
}

void
sweep_theme (Sweep *sweep, int theme, int n_seeds)
{
  *sweep = (Sweep) { .making_ms = g_array_new (FALSE, FALSE, sizeof (double)),
                     .playing_ms = g_array_new (FALSE, FALSE, sizeof (double)),
                     .solution_seconds = g_array_new (FALSE, FALSE, sizeof (double)),
                     .par_seconds = g_array_new (FALSE, FALSE, sizeof (double)) };
  for (int seed = 1; seed <= n_seeds; seed++)
    for (int level = 1; level <= LAB_LEVELS_PER_THEME; level++)
      sweep_level (sweep, seed, theme * LAB_LEVELS_PER_THEME + level);
}

void
sweep_clear (Sweep *sweep)
{
  g_clear_pointer (&sweep->making_ms, g_array_unref);
  g_clear_pointer (&sweep->playing_ms, g_array_unref);
  g_clear_pointer (&sweep->solution_seconds, g_array_unref);
  g_clear_pointer (&sweep->par_seconds, g_array_unref);
}
