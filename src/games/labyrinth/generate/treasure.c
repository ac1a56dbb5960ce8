#include "games/labyrinth/generate/treasure.h"

#include "games/labyrinth/content/levels.h"

#define MAX_GEMS 8
#define TRAIL_COINS 3
#define N_TRAILS 6

/* Treasure spreads out until it is this far apart. */
#define SPREAD 6

typedef struct
{
  LabMaze *maze;
  GkRandom *random;
  gint16 from_start[LAB_N_CELLS];
  gboolean on_way[LAB_N_CELLS];
} Hoard;

static gboolean
is_bare (const Hoard *hoard, int cell)
{
  const LabMaze *maze = hoard->maze;

  if (maze->tiles[cell] != LAB_FLOOR || hoard->from_start[cell] < 2 ||
      hoard->from_start[cell] == GK_UNREACHABLE)
    return FALSE;
  if (lab_span (cell, maze->exit) < 2 || lab_maze_find_pickup (maze, cell) >= 0)
    return FALSE;

  for (int i = 0; i < maze->n_posts; i++)
    if (maze->posts[i].home == cell)
      return FALSE;
  return TRUE;
}

static int
measure_spread (const LabMaze *maze, int cell)
{
  int spread = SPREAD;

  for (int i = 0; i < maze->n_pickups; i++)
    spread = MIN (spread, lab_span (cell, maze->pickups[i].cell));
  return spread;
}

/* An enemy that keeps to its post would shut away whatever lay in the dead end behind it. */
static gboolean
is_shut_in (const Hoard *hoard, int cell)
{
  const LabMaze *maze = hoard->maze;

  for (int i = 0; i < maze->n_posts; i++)
    {
      const LabPost *post = &maze->posts[i];
      int steps = lab_maze_enemy_steps (maze, post->home)[cell];

      if (post->home == post->far_end && lab_maze_count_ways (maze, post->home) <= 2 &&
          hoard->from_start[post->home] + steps == hoard->from_start[cell])
        return TRUE;
    }
  return FALSE;
}

/* Steps from @cell to the nearest end of an enemy's beat. */
static int
measure_safety (const LabMaze *maze, int cell)
{
  int safety = 2 * SPREAD;

  for (int i = 0; i < maze->n_posts; i++)
    {
      safety = MIN (safety, lab_maze_enemy_steps (maze, maze->posts[i].home)[cell]);
      safety = MIN (safety, lab_maze_enemy_steps (maze, maze->posts[i].far_end)[cell]);
    }
  return MAX (safety, 1);
}

static void
place_gem (Hoard *hoard, LabItem item)
{
  LabMaze *maze = hoard->maze;
  GkPick pick = gk_pick_new (hoard->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_bare (hoard, cell) && !is_shut_in (hoard, cell))
      gk_pick_offer (&pick, cell,
                     2 * measure_spread (maze, cell) - 3 * measure_safety (maze, cell) -
                       lab_maze_count_ways (maze, cell) - (hoard->on_way[cell] ? 8 : 0));
  if (pick.best >= 0)
    lab_maze_add_pickup (maze, item, pick.best);
}

static gboolean
fits_trail (const Hoard *hoard, int cell, GkDirection way)
{
  for (int i = 0; i < TRAIL_COINS; i++, cell = lab_beside (cell, way))
    if (!is_bare (hoard, cell) || is_shut_in (hoard, cell))
      return FALSE;
  return TRUE;
}

static void
place_trail (Hoard *hoard, GkDirection way, gboolean on_way)
{
  GkPick pick = gk_pick_new (hoard->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (fits_trail (hoard, cell, way))
      {
        int middle = lab_beside (cell, way);

        gk_pick_offer (&pick, cell,
                       measure_spread (hoard->maze, middle) +
                         (hoard->on_way[middle] == on_way ? 2 : 0));
      }

  for (int i = 0, cell = pick.best; i < TRAIL_COINS && pick.best >= 0;
       i++, cell = lab_beside (cell, way))
    lab_maze_add_pickup (hoard->maze, LAB_ITEM_COIN, cell);
}

/* The crown lies in the middle of the last level's great hall. */
static void
place_crown (Hoard *hoard)
{
  int middle = lab_cell (hoard->maze->width / 2, hoard->maze->height / 2 + 1);
  GkPick pick = gk_pick_new (hoard->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (is_bare (hoard, cell))
      gk_pick_offer (&pick, cell, -lab_span (cell, middle));
  lab_maze_add_pickup (hoard->maze, LAB_ITEM_CROWN, pick.best);
}

void
lab_place_treasure (LabMaze *maze, const LabWay *way, GkRandom *random)
{
  GkGrid grid = lab_maze_hero_grid (maze, TRUE);
  Hoard hoard = { .maze = maze, .random = random };
  int finest = MIN (LAB_ITEM_SAPPHIRE + maze->level / 3, LAB_ITEM_DIAMOND);
  int n_gems = MIN (4 + maze->level / 5, MAX_GEMS);

  gk_grid_measure_from (&grid, maze->start, hoard.from_start);
  for (int i = 0; i < way->length; i++)
    hoard.on_way[way->cells[i]] = TRUE;

  if (maze->level == LAB_N_LEVELS)
    place_crown (&hoard);

  /* The riskiest places are picked first, and get the finest gems. */
  for (int i = 0; i < n_gems; i++)
    place_gem (&hoard, MAX (finest - i * 2 / 3, LAB_ITEM_TOPAZ));
  for (int i = 0; i < N_TRAILS; i++)
    place_trail (&hoard, i % 3 == 2 ? GK_DOWN : GK_RIGHT, i < N_TRAILS - 2);
}
