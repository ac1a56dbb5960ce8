#include "games/labyrinth/generate/enemy-placement.h"

#include "games/labyrinth/rules/enemies.h"

/* Enemies are placed this many cells apart where possible. */
#define SPACING 8

/* Every enemy, even one that notices nothing, stays this many steps from the start and the tutorial
 * cell. */
#define MIN_SAFE_STEPS 5

/* To place a sleeper so that it leaves a quiet way. */
#define MAX_QUIET_ATTEMPTS 12

static gboolean
keeps_safe_distance (const LabMaze *maze, const LabEnemyKind *kind, int cell)
{
  int safe_steps = MAX (kind->range + 1, MIN_SAFE_STEPS);

  if (lab_maze_enemy_steps (maze, maze->start)[cell] < safe_steps ||
      lab_cell_distance (cell, maze->start) < 4)
    return FALSE;
  if (maze->tutorial_cell == GK_NO_CELL)
    return TRUE;

  safe_steps = MAX (safe_steps, kind->hearing + 1);
  return lab_maze_enemy_steps (maze, maze->tutorial_cell)[cell] >= safe_steps &&
         lab_maze_enemy_steps (maze, lab_maze_get_landing (maze, maze->tutorial_cell))[cell] >=
           safe_steps;
}

/* Whether keeps_safe_distance() holds on every shortest path between @home and @patrol_end. */
static gboolean
patrol_keeps_safe_distance (const LabMaze *maze, const LabEnemyKind *kind, int home, int patrol_end)
{
  const gint16 *from_home = lab_maze_enemy_steps (maze, home);
  const gint16 *from_end = lab_maze_enemy_steps (maze, patrol_end);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (from_home[cell] + from_end[cell] == from_home[patrol_end] &&
        !keeps_safe_distance (maze, kind, cell))
      return FALSE;
  return TRUE;
}

gboolean
lab_placement_is_fair (const LabMaze *maze, int index)
{
  const LabPlacement *placement;

  g_return_val_if_fail (index >= 0 && index < maze->n_enemies, FALSE);

  placement = &maze->placements[index];
  return patrol_keeps_safe_distance (maze, lab_enemy_kind (placement->kind), placement->home,
                                     placement->patrol_end);
}

/* The distance from @cell to the nearest end of any patrol, up to SPACING. The enemy's own current
 * placement counts too, so that an enemy that is moved ends up somewhere else. */
static int
measure_spacing (const LabMaze *maze, int cell)
{
  int spacing = SPACING;

  for (int i = 0; i < maze->n_enemies; i++)
    spacing = MIN (spacing, MIN (lab_cell_distance (cell, maze->placements[i].home),
                                 lab_cell_distance (cell, maze->placements[i].patrol_end)));
  return spacing;
}

static void
measure_from_path (const LabMaze *maze, const LabPath *path, int *from_path)
{
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    from_path[cell] = GK_UNREACHABLE;

  for (int i = 0; i < path->length; i++)
    {
      const gint16 *steps = lab_maze_enemy_steps (maze, path->cells[i]);

      for (int cell = 0; cell < LAB_N_CELLS; cell++)
        from_path[cell] = MIN (from_path[cell], steps[cell]);
    }
}

/* Whether an enemy may start on @cell: plain floor with no pickup, away from the exit, and with
 * room to move. */
static gboolean
can_stand (const LabMaze *maze, int cell)
{
  int open = 0;

  if (maze->tiles[cell] != LAB_FLOOR || lab_maze_find_pickup (maze, cell) >= 0 ||
      lab_cell_distance (cell, maze->exit) < 3)
    return FALSE;

  for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
    open += lab_maze_is_ground (maze, lab_neighbour (cell, direction));
  return open > 0;
}

/* The best distance from the shortest path for this kind of enemy. */
static int
ideal_steps_from_path (const LabEnemyKind *kind, gboolean on_path)
{
  if (!on_path)
    return MAX (kind->range, 3) + 1;
  return kind->sleeps ? 1 : 2;
}

static int
pick_home (const LabMaze *maze,
           int index,
           const int *from_path,
           LabPlacementRule rule,
           GkRandom *random)
{
  gboolean on_path = rule == LAB_PLACE_ON_PATH;
  int randomness = rule == LAB_PLACE_ANYWHERE ? 1000 : 10;
  const LabEnemyKind *kind = lab_enemy_kind (maze->placements[index].kind);
  GkPick pick = gk_pick_new (random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (can_stand (maze, cell) && keeps_safe_distance (maze, kind, cell))
      {
        int error = MIN (ABS (from_path[cell] - ideal_steps_from_path (kind, on_path)), 6);
        /* An enemy that does not patrol should not block a corridor. */
        int blocking =
          kind->patrol_steps == 0 && lab_maze_count_open_sides (maze, cell) == 2 ? 3 : 0;
        int spacing = measure_spacing (maze, cell);

        gk_pick_offer (&pick, cell,
                       2 * spacing - 3 * error - blocking + gk_random_below (random, randomness) -
                         (spacing == 0 ? 10 * randomness : 0));
      }
  return pick.best;
}

static int
pick_patrol_end (const LabMaze *maze,
                 const LabPlacement *placement,
                 const int *from_path,
                 gboolean on_path,
                 GkRandom *random)
{
  const LabEnemyKind *kind = lab_enemy_kind (placement->kind);
  const gint16 *from_home = lab_maze_enemy_steps (maze, placement->home);
  GkPick pick = gk_pick_new (random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (from_home[cell] <= kind->patrol_steps &&
        patrol_keeps_safe_distance (maze, kind, placement->home, cell))
      {
        int off_path = MIN (from_path[cell], 3);

        gk_pick_offer (&pick, cell,
                       from_home[cell] + (on_path ? -2 * off_path : 2 * off_path) +
                         gk_random_below (random, 3) - (cell == placement->home ? 100 : 0));
      }
  return pick.best;
}

static gboolean
wakes_sleeper (const LabMaze *maze, int cell)
{
  for (int i = 0; i < maze->n_enemies; i++)
    {
      const LabEnemyKind *kind = lab_enemy_kind (maze->placements[i].kind);
      int reach = maze->tiles[cell] == LAB_NOISY ? kind->hearing : kind->range;
      int home = maze->placements[i].home;

      if (kind->sleeps && lab_cell_distance (cell, home) <= reach &&
          lab_maze_enemy_steps (maze, cell)[home] <= reach)
        return TRUE;
    }
  return FALSE;
}

static int
step_quietly (gconstpointer maze, int cell, GkDirection direction)
{
  int next = lab_neighbour (cell, direction);

  return lab_maze_lets_pass (maze, cell, direction, TRUE) && !wakes_sleeper (maze, next)
           ? next
           : GK_NO_CELL;
}

gboolean
lab_has_quiet_way (const LabMaze *maze)
{
  GkGrid grid = { LAB_N_CELLS, step_quietly, maze };
  gint16 steps[LAB_N_CELLS];

  gk_grid_measure_from (&grid, maze->start, steps);
  return steps[maze->exit] != GK_UNREACHABLE;
}

void
lab_place_enemy (LabMaze *maze,
                 const LabPath *path,
                 int index,
                 LabPlacementRule rule,
                 GkRandom *random)
{
  LabPlacement *placement;
  int from_path[LAB_N_CELLS];

  g_return_if_fail (index >= 0 && index < maze->n_enemies);

  placement = &maze->placements[index];
  if (lab_enemy_kind (placement->kind)->stalks)
    return;
  measure_from_path (maze, path, from_path);
  for (int attempt = 0; attempt < MAX_QUIET_ATTEMPTS; attempt++)
    {
      placement->home =
        pick_home (maze, index, from_path,
                   attempt < MAX_QUIET_ATTEMPTS / 2 ? rule : LAB_PLACE_ANYWHERE, random);
      placement->patrol_end =
        pick_patrol_end (maze, placement, from_path, rule == LAB_PLACE_ON_PATH, random);
      if (maze->goal != LAB_GOAL_SNEAK || lab_has_quiet_way (maze))
        return;
    }
}
