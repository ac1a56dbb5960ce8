#include "games/labyrinth/generate/treasure.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/generate/coin-trails.h"

#define MAX_GEMS 16
/* Enemies that live within this many steps of the moonstone can be lured to it. */
#define LURE_STEPS 10

#define GLOOM_GEMS 7
#define GLOOM_DETOUR_STEPS 3
#define GLOOM_LEAD_STEPS 12

/* Pieces of treasure are placed this many cells apart where possible. */
#define SPACING 6

/* A maze that is being given its treasure, and the distances that decide where it goes. */
typedef struct
{
  LabMaze *maze;
  GkRandom *random;
  gint16 from_start[LAB_N_CELLS];
  gboolean on_path[LAB_N_CELLS]; /* the shortest one, or the solution */
} Placer;

static gboolean
is_vacant (const Placer *placer, int cell)
{
  const LabMaze *maze = placer->maze;

  if (maze->tiles[cell] != LAB_FLOOR || placer->from_start[cell] < 2 ||
      placer->from_start[cell] == GK_UNREACHABLE)
    return FALSE;
  if (lab_cell_distance (cell, maze->exit) < 2 || lab_maze_find_pickup (maze, cell) >= 0)
    return FALSE;

  for (int i = 0; i < maze->n_enemies; i++)
    if (maze->placements[i].home == cell)
      return FALSE;
  return TRUE;
}

static int
measure_spacing (const LabMaze *maze, int cell)
{
  int spacing = SPACING;

  for (int i = 0; i < maze->n_pickups; i++)
    spacing = MIN (spacing, lab_cell_distance (cell, maze->pickups[i].cell));
  return spacing;
}

/* Whether @cell lies behind an enemy that blocks a corridor and never patrols. */
static gboolean
is_blocked_by_enemy (const Placer *placer, int cell)
{
  const LabMaze *maze = placer->maze;

  for (int i = 0; i < maze->n_enemies; i++)
    {
      const LabPlacement *placement = &maze->placements[i];
      int steps = lab_maze_enemy_steps (maze, placement->home)[cell];

      if (placement->home == placement->patrol_end && maze->goal != LAB_GOAL_KEEPER &&
          lab_maze_count_open_sides (maze, placement->home) <= 2 &&
          placer->from_start[placement->home] + steps == placer->from_start[cell])
        return TRUE;
    }
  return FALSE;
}

/* Steps from @cell to the nearest end of an enemy's patrol. */
static int
measure_safety (const LabMaze *maze, int cell)
{
  int safety = 2 * SPACING;

  for (int i = 0; i < maze->n_enemies; i++)
    {
      safety = MIN (safety, lab_maze_enemy_steps (maze, maze->placements[i].home)[cell]);
      safety = MIN (safety, lab_maze_enemy_steps (maze, maze->placements[i].patrol_end)[cell]);
    }
  return MAX (safety, 1);
}

/* Ahead of the gloom there is time only for short detours, and none at first. */
static gboolean
is_within_reach (const Placer *placer, int cell)
{
  const gint16 *steps;

  if (placer->maze->goal != LAB_GOAL_GLOOM)
    return TRUE;
  steps = lab_maze_enemy_steps (placer->maze, cell);
  for (int other = 0; other < LAB_N_CELLS && !placer->on_path[cell]; other++)
    if (placer->on_path[other] && steps[other] <= GLOOM_DETOUR_STEPS &&
        placer->from_start[other] >= GLOOM_LEAD_STEPS)
      return TRUE;
  return FALSE;
}

static void
place_gem (Placer *placer, LabItem item)
{
  LabMaze *maze = placer->maze;
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_vacant (placer, cell) && is_within_reach (placer, cell))
      gk_pick_offer (&pick, cell,
                     3 * measure_spacing (maze, cell) -
                       (maze->goal != LAB_GOAL_KEEPER ? 3 * measure_safety (maze, cell) : 0) -
                       lab_maze_count_open_sides (maze, cell) - (placer->on_path[cell] ? 8 : 0) -
                       (is_blocked_by_enemy (placer, cell) ? 4 : 0));
  if (pick.best >= 0)
    lab_maze_add_pickup (maze, item, pick.best);
}

/* It lies among as many enemies as possible. It would change what they do, so it is never on the
 * solution. */
static void
place_moonstone (Placer *placer)
{
  LabMaze *maze = placer->maze;
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_vacant (placer, cell) && !placer->on_path[cell] && is_within_reach (placer, cell))
      {
        int danger = 0;

        for (int i = 0; i < maze->n_enemies; i++)
          danger +=
            CLAMP (LURE_STEPS + 4 - lab_maze_enemy_steps (maze, maze->placements[i].home)[cell], 0,
                   LURE_STEPS);
        gk_pick_offer (&pick, cell, danger);
      }
  if (pick.best >= 0)
    lab_maze_add_pickup (maze, LAB_ITEM_MOONSTONE, pick.best);
}

static void
mark_paths (Placer *placer, const LabPath *path)
{
  const LabMaze *maze = placer->maze;
  int cell = maze->start;

  for (int i = 0; i < path->length; i++)
    placer->on_path[path->cells[i]] = TRUE;
  for (guint i = 0; i < maze->solution->len && maze->goal != LAB_GOAL_KEEPER; i++)
    if (maze->solution->data[i] != GK_NOWHERE)
      {
        cell = lab_maze_get_landing (maze, lab_neighbour (cell, maze->solution->data[i]));
        placer->on_path[cell] = TRUE;
      }
}

void
lab_place_treasure (LabMaze *maze, const LabPath *path, GkRandom *random)
{
  GkGrid grid = lab_maze_hero_grid (maze, TRUE);
  Placer placer = { .maze = maze, .random = random };
  int best_gem = MIN (LAB_ITEM_SAPPHIRE + maze->level / 3, LAB_ITEM_DIAMOND);
  int n_gems = maze->goal == LAB_GOAL_GLOOM ? GLOOM_GEMS : MIN (5 + maze->level * 2 / 5, MAX_GEMS);

  gk_grid_measure_from (&grid, maze->start, placer.from_start);
  mark_paths (&placer, path);
  if (lab_level_has (maze->level, LAB_MECHANIC_MOONSTONE))
    place_moonstone (&placer);

  /* The riskiest cells are picked first, and get the most valuable gems. */
  for (int i = 0; i < n_gems; i++)
    place_gem (&placer, MAX (best_gem - i / 4, LAB_ITEM_TOPAZ));
  lab_place_coins (maze);
}
