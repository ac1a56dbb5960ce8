#include "games/labyrinth/generate/generate.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/generate/arenas.h"
#include "games/labyrinth/generate/carve.h"
#include "games/labyrinth/generate/enemy-placement.h"
#include "games/labyrinth/generate/features.h"
#include "games/labyrinth/generate/solver.h"
#include "games/labyrinth/generate/treasure.h"
#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/rules/step.h"

/* Par time, in percent of the solution's time. The solver knows the whole maze and how the enemies
 * will move, and a player does not. */
#define PAR_PERCENT 140
#define HARD_PAR_PERCENT 240 /* in the dark, or with a keeper to trick */
#define PAR_EXTRA_SECONDS 10
#define MIN_PAR_SECONDS 30
#define PAR_ROUNDING_SECONDS 5

#define LOOP_RADIUS 4

/* After this many failed attempts to solve a level, a blocking enemy may be moved anywhere. */
#define MAX_PLANNED_ATTEMPTS 3

/* The bounds of the three loops. If one is reached, the level of FALLBACK_SEED is used. */
#define MAX_CARVINGS 200
#define MAX_THREAT_ATTEMPTS 40
#define MAX_REPAIRS 60
#define FALLBACK_SEED 0

/* Carves mazes until one has room for its features. There are no enemies yet, so a maze is never
 * rejected for being dangerous. */
static LabMaze *
build_maze (int level, GkRandom *random)
{
  const LabPlan *plan = lab_level_get_plan (level);

  for (int attempt = 0; attempt < MAX_CARVINGS; attempt++)
    {
      g_autoptr (LabMaze) maze = lab_maze_new (level, plan->width, plan->height);

      maze->goal = plan->goal;
      if (plan->goal == LAB_GOAL_KEEPER)
        lab_build_arena (maze, random);
      else
        lab_level_get_theme (level)->carve (maze, random);
      if (plan->goal == LAB_GOAL_KEEPER || lab_place_features (maze, random))
        return g_steal_pointer (&maze);
    }
  return NULL;
}

static void
place_as_planned (LabMaze *maze, const LabPath *path, int index, GkRandom *random)
{
  lab_place_enemy (maze, path, index,
                   index < lab_level_get_plan (maze->level)->enemies_on_path ? LAB_PLACE_ON_PATH
                                                                             : LAB_PLACE_OFF_PATH,
                   random);
}

static void
add_enemies (LabMaze *maze, const LabPath *path, GkRandom *random)
{
  for (const char *letter = lab_level_get_plan (maze->level)->enemies; *letter != '\0'; letter++)
    {
      maze->placements[maze->n_enemies++].kind = lab_enemy_kind_from_letter (*letter);
      place_as_planned (maze, path, maze->n_enemies - 1, random);
    }
}

/* Moves the enemy that blocked the solver. From the second attempt on, also opens a loop where the
 * solver got stuck. Removing the enemy or starting a new maze would favour easy levels. */
static void
repair (LabMaze *maze, LabPath **path, const LabObstacle *obstacle, int attempt, GkRandom *random)
{
  /* All of the enemy's best cells may block the path, and it would be moved between them for
   * ever. */
  if (attempt >= MAX_PLANNED_ATTEMPTS)
    lab_place_enemy (maze, *path, obstacle->enemy, LAB_PLACE_ANYWHERE, random);
  else
    place_as_planned (maze, *path, obstacle->enemy, random);

  if (attempt == 0 || !lab_carve_loop (maze, random, obstacle->cell, LOOP_RADIUS))
    return;

  g_free (*path);
  *path = lab_path_new (maze);
  for (int i = 0; i < maze->n_enemies; i++)
    if (!lab_placement_is_fair (maze, i))
      place_as_planned (maze, *path, i, random);
}

/* Moves enemies until one threatens the shortest path. */
static gboolean
make_threatening (LabMaze *maze, const LabPath *path, GkRandom *random)
{
  for (int attempt = 0; attempt < MAX_THREAT_ATTEMPTS; attempt++)
    {
      if (maze->n_enemies == 0 || lab_path_is_threatened (path, maze))
        return TRUE;
      lab_place_enemy (maze, path, attempt / 8 % maze->n_enemies, LAB_PLACE_ON_PATH, random);
    }
  return FALSE;
}

/* Changes the level until an enemy threatens the shortest path and the solver finds a solution. */
static gboolean
make_fair (LabMaze *maze, LabPath **path, GkRandom *random)
{
  for (int attempt = 0; attempt < MAX_REPAIRS && make_threatening (maze, *path, random); attempt++)
    {
      LabObstacle obstacle;
      LabWorld world;

      lab_world_init (&world, maze);
      maze->solution = lab_solve (maze, *path, &world, LAB_MAX_MARGIN_TICKS, &obstacle);
      if (maze->solution != NULL || maze->goal == LAB_GOAL_KEEPER)
        break;
      repair (maze, path, &obstacle, attempt, random);
    }
  return maze->solution != NULL && (maze->goal != LAB_GOAL_SNEAK || lab_has_quiet_way (maze));
}

static int
compute_par_seconds (const LabMaze *maze)
{
  int percent = lab_level_get_plan (maze->level)->dark || maze->goal == LAB_GOAL_KEEPER
                  ? HARD_PAR_PERCENT
                  : PAR_PERCENT;
  int ticks = (int) maze->solution->len * LAB_HERO_TICKS_PER_CELL;
  int seconds = ticks * percent / 100 / LAB_TICK_HZ + PAR_EXTRA_SECONDS;

  seconds += PAR_ROUNDING_SECONDS - 1;
  return MAX (seconds - seconds % PAR_ROUNDING_SECONDS, MIN_PAR_SECONDS);
}

LabMaze *
lab_generate_within_bounds (guint64 seed, int level)
{
  GkRandom random = gk_random_new (seed, level);
  g_autoptr (LabMaze) maze = NULL;
  g_autofree LabPath *path = NULL;

  g_return_val_if_fail (level >= 1 && level <= LAB_N_LEVELS, NULL);

  maze = build_maze (level, &random);
  if (maze == NULL)
    return NULL;
  path = lab_path_new (maze);
  add_enemies (maze, path, &random);
  if (!make_fair (maze, &path, &random))
    return NULL;
  lab_place_treasure (maze, path, &random);
  maze->par_seconds = compute_par_seconds (maze);
  return g_steal_pointer (&maze);
}

LabMaze *
lab_generate (guint64 seed, int level)
{
  LabMaze *maze = lab_generate_within_bounds (seed, level);

  return maze != NULL ? maze : lab_generate_within_bounds (FALLBACK_SEED, level);
}
