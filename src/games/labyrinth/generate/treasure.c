#include "games/labyrinth/generate/treasure.h"

#include "games/labyrinth/content/levels.h"

#define MAX_GEMS 8
#define TRAIL_COINS 3
#define N_TRAILS 6

/* Pieces of treasure are placed this many cells apart where possible. */
#define SPACING 6

/* A maze that is being given its treasure, and the distances that decide where it goes. */
typedef struct
{
  LabMaze *maze;
  GkRandom *random;
  gint16 from_start[LAB_N_CELLS];
  gboolean on_path[LAB_N_CELLS];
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

      if (placement->home == placement->patrol_end &&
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

static void
place_gem (Placer *placer, LabItem item)
{
  LabMaze *maze = placer->maze;
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_vacant (placer, cell) && !is_blocked_by_enemy (placer, cell))
      gk_pick_offer (&pick, cell,
                     2 * measure_spacing (maze, cell) - 3 * measure_safety (maze, cell) -
                       lab_maze_count_open_sides (maze, cell) - (placer->on_path[cell] ? 8 : 0));
  if (pick.best >= 0)
    lab_maze_add_pickup (maze, item, pick.best);
}

static gboolean
fits_trail (const Placer *placer, int cell, GkDirection direction)
{
  for (int i = 0; i < TRAIL_COINS; i++, cell = lab_neighbour (cell, direction))
    if (!is_vacant (placer, cell) || is_blocked_by_enemy (placer, cell))
      return FALSE;
  return TRUE;
}

static void
place_trail (Placer *placer, GkDirection direction, gboolean on_path)
{
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (fits_trail (placer, cell, direction))
      {
        int middle = lab_neighbour (cell, direction);

        gk_pick_offer (&pick, cell,
                       measure_spacing (placer->maze, middle) +
                         (placer->on_path[middle] == on_path ? 2 : 0));
      }

  for (int i = 0, cell = pick.best; i < TRAIL_COINS && pick.best >= 0;
       i++, cell = lab_neighbour (cell, direction))
    lab_maze_add_pickup (placer->maze, LAB_ITEM_COIN, cell);
}

/* The crown lies in the middle of the last level's great hall. */
static void
place_crown (Placer *placer)
{
  int middle = lab_cell (placer->maze->width / 2, placer->maze->height / 2 + 1);
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_vacant (placer, cell))
      gk_pick_offer (&pick, cell, -lab_cell_distance (cell, middle));
  lab_maze_add_pickup (placer->maze, LAB_ITEM_CROWN, pick.best);
}

void
lab_place_treasure (LabMaze *maze, const LabPath *path, GkRandom *random)
{
  GkGrid grid = lab_maze_hero_grid (maze, TRUE);
  Placer placer = { .maze = maze, .random = random };
  int best_gem = MIN (LAB_ITEM_SAPPHIRE + maze->level / 3, LAB_ITEM_DIAMOND);
  int n_gems = MIN (4 + maze->level / 5, MAX_GEMS);

  gk_grid_measure_from (&grid, maze->start, placer.from_start);
  for (int i = 0; i < path->length; i++)
    placer.on_path[path->cells[i]] = TRUE;

  if (maze->level == LAB_N_LEVELS)
    place_crown (&placer);

  /* The riskiest cells are picked first, and get the most valuable gems. */
  for (int i = 0; i < n_gems; i++)
    place_gem (&placer, MAX (best_gem - i * 2 / 3, LAB_ITEM_TOPAZ));
  for (int i = 0; i < N_TRAILS; i++)
    place_trail (&placer, i % 3 == 2 ? GK_DOWN : GK_RIGHT, i < N_TRAILS - 2);
}
