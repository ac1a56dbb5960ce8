#include "games/labyrinth/generate/generate.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/generate/carve.h"
#include "games/labyrinth/generate/enemy-placement.h"
#include "games/labyrinth/generate/features.h"
#include "games/labyrinth/generate/solver.h"
#include "games/labyrinth/generate/treasure.h"
#include "games/labyrinth/rules/enemies.h"

/* Par time, in percent of the solution's time. The solver knows the whole maze and how the enemies
 * will move, and a player does not. */
#define PAR_PERCENT 140
#define DARK_PAR_PERCENT 240
#define PAR_EXTRA_SECONDS 10
#define MIN_PAR_SECONDS 30
#define PAR_ROUNDING_SECONDS 5

#define LOOP_RADIUS 4

/* After this many failed attempts to solve a level, a blocking enemy may be moved anywhere. */
#define MAX_PLANNED_ATTEMPTS 3

/* Carves mazes until one has room for its features. There are no enemies yet, so a maze is never
 * rejected for being dangerous. */
static LabMaze *
build_maze (int level, GkRandom *random)
{
  const LabPlan *plan = lab_level_get_plan (level);

  for (;;)
    {
      g_autoptr (LabMaze) maze = lab_maze_new (level, plan->width, plan->height);

      lab_level_get_theme (level)->carve (maze, random);
      if (lab_place_features (maze, random))
        return g_steal_pointer (&maze);
    }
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

/* Changes the level until an enemy threatens the shortest path and the solver finds a solution. */
static void
make_fair (LabMaze *maze, LabPath **path, GkRandom *random)
{
  for (int attempt = 0; maze->solution == NULL; attempt++)
    {
      LabObstacle obstacle;
      LabWorld world;

      for (int i = 0; maze->n_enemies > 0 && !lab_path_is_threatened (*path, maze); i++)
        lab_place_enemy (maze, *path, i / 8 % maze->n_enemies, LAB_PLACE_ON_PATH, random);

      lab_world_init (&world, maze);
      maze->solution = lab_solve (maze, *path, &world, &obstacle);
      if (maze->solution == NULL)
        repair (maze, path, &obstacle, attempt, random);
    }
}

static int
compute_par_seconds (const LabMaze *maze)
{
  int percent = lab_level_get_plan (maze->level)->dark ? DARK_PAR_PERCENT : PAR_PERCENT;
  int ticks = (int) maze->solution->len * LAB_HERO_TICKS_PER_CELL;
  int seconds = ticks * percent / 100 / LAB_TICK_HZ + PAR_EXTRA_SECONDS;

  seconds += PAR_ROUNDING_SECONDS - 1;
  return MAX (seconds - seconds % PAR_ROUNDING_SECONDS, MIN_PAR_SECONDS);
}

LabMaze *
lab_generate (guint64 seed, int level)
{
  GkRandom random = gk_random_new (seed, level);
  LabMaze *maze;
  g_autofree LabPath *path = NULL;

  g_return_val_if_fail (level >= 1 && level <= LAB_N_LEVELS, NULL);

  maze = build_maze (level, &random);
  path = lab_path_new (maze);
  add_enemies (maze, path, &random);
  make_fair (maze, &path, &random);
  lab_place_treasure (maze, path, &random);
  maze->par_seconds = compute_par_seconds (maze);
  return maze;
}
