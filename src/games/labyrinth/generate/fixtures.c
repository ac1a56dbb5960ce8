#include "games/labyrinth/generate/fixtures.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/generate/way.h"

/* A new mechanic is met this many steps from the start: in plain view, and far from any enemy. */
#define LESSON_STEPS 4
#define MAX_LESSON_STEPS 7

/* Fixtures closer together than this would read as one. */
#define FIXTURE_SPAN 3

#define MIN_KEY_STEPS 16
#define NOISY_PATCH_CELLS 3

typedef struct
{
  LabMaze *maze;
  GkRandom *random;
  gint16 from_start[LAB_N_CELLS];
  GkDirection on_way[LAB_N_CELLS]; /* how the shortest way first leaves each cell on it */
} Site;

static void
measure_from (const LabMaze *maze, int cell, gint16 *steps)
{
  GkGrid grid = lab_maze_hero_grid (maze, FALSE);

  gk_grid_measure_from (&grid, cell, steps);
}

static void
survey (Site *site)
{
  g_autofree LabWay *way = lab_way_new (site->maze);

  measure_from (site->maze, site->maze->start, site->from_start);
  memset (site->on_way, 0, sizeof site->on_way);
  for (int i = way->length - 2; i >= 0; i--)
    {
      int cell = way->cells[i];
      int next = way->cells[i + 1];

      site->on_way[cell] =
        gk_direction_of (lab_x (next) - lab_x (cell), lab_y (next) - lab_y (cell));
    }
}

/* Bare floor that the hero can reach, with no other fixture close by. */
static gboolean
is_vacant (const Site *site, int cell)
{
  const LabMaze *maze = site->maze;

  if (maze->tiles[cell] != LAB_FLOOR || site->from_start[cell] < FIXTURE_SPAN ||
      site->from_start[cell] == GK_UNREACHABLE)
    return FALSE;

  for (int i = 0; i < maze->n_pickups; i++)
    if (lab_span (cell, maze->pickups[i].cell) < 2)
      return FALSE;
  for (int other = 0; other < LAB_N_CELLS; other++)
    if (maze->tiles[other] != LAB_WALL && maze->tiles[other] != LAB_FLOOR &&
        lab_span (cell, other) < FIXTURE_SPAN)
      return FALSE;
  return TRUE;
}

/* A straight passage between two walls, where a door fits. */
static gboolean
is_doorway (const LabMaze *maze, int cell)
{
  return lab_maze_is_inside (maze, cell) && lab_maze_count_ways (maze, cell) == 2 &&
         lab_maze_is_solid (maze, lab_beside (cell, GK_UP)) ==
           lab_maze_is_solid (maze, lab_beside (cell, GK_DOWN));
}

/* The way out of a dead end, or GK_NOWHERE for any other cell. */
static GkDirection
leave_dead_end (const LabMaze *maze, int cell)
{
  if (maze->tiles[cell] != LAB_FLOOR || lab_maze_count_ways (maze, cell) != 1)
    return GK_NOWHERE;

  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    if (maze->tiles[lab_beside (cell, way)] == LAB_FLOOR)
      return way;
  return GK_NOWHERE;
}

static void
place_start (Site *site)
{
  LabMaze *maze = site->maze;
  /* The practice level reads from left to right, with room above the start for its hints. */
  int corner = maze->level == 1 ? 2 : gk_random_below (site->random, 4);
  int anchor = lab_cell (corner % 2 * (maze->width - 1), corner / 2 * (maze->height - 1));
  GkPick pick = gk_pick_new (site->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (maze->tiles[cell] == LAB_FLOOR)
      gk_pick_offer (&pick, cell, -lab_span (cell, anchor) / 3);
  maze->start = pick.best;
  measure_from (maze, maze->start, site->from_start);
}

/* A stretch of wall, three wide, with floor in front of its middle. */
static gboolean
fits_exit (const LabMaze *maze, int front)
{
  int wall = lab_beside (front, GK_UP);

  if (maze->tiles[front] != LAB_FLOOR)
    return FALSE;
  if (lab_y (wall) > 0 && maze->tiles[lab_beside (wall, GK_UP)] != LAB_WALL)
    return FALSE;
  return maze->tiles[wall - 1] == LAB_WALL && maze->tiles[wall] == LAB_WALL &&
         maze->tiles[wall + 1] == LAB_WALL;
}

static gboolean
place_exit (Site *site)
{
  LabMaze *maze = site->maze;
  /* In the dark, a door that was always in the far corner would need no finding. */
  int luck = lab_level_get_plan (maze->level)->dark ? 30 : 6;
  GkPick pick = gk_pick_new (site->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (fits_exit (maze, cell) && site->from_start[cell] >= MIN_KEY_STEPS)
      gk_pick_offer (&pick, cell,
                     site->from_start[cell] + 2 * lab_maze_count_ways (maze, cell) +
                       gk_random_below (site->random, luck));
  if (pick.best < 0)
    return FALSE;

  maze->exit = lab_beside (pick.best, GK_UP);
  lab_maze_set (maze, maze->exit, LAB_EXIT);
  return TRUE;
}

/* Each key lies as far as it can from the start, the exit and the other keys. */
static gboolean
place_keys (Site *site, int count)
{
  LabMaze *maze = site->maze;
  gint16 nearest[LAB_N_CELLS];
  gint16 steps[LAB_N_CELLS];
  int newest = lab_beside (maze->exit, GK_DOWN);

  memcpy (nearest, site->from_start, sizeof nearest);
  for (; maze->n_keys < count; maze->n_keys++)
    {
      GkPick pick = gk_pick_new (site->random);

      measure_from (maze, newest, steps);
      for (int cell = 0; cell < LAB_N_CELLS; cell++)
        {
          nearest[cell] = MIN (nearest[cell], steps[cell]);
          if (nearest[cell] >= MIN_KEY_STEPS && is_vacant (site, cell))
            gk_pick_offer (&pick, cell, nearest[cell] / 3);
        }
      if (pick.best < 0)
        return FALSE;
      newest = pick.best;
      lab_maze_add_pickup (maze, LAB_ITEM_KEY, newest);
    }
  return TRUE;
}

/* The chest stands in a dead end, behind a lock. A maze with no such place goes without. */
static void
place_chest (Site *site)
{
  LabMaze *maze = site->maze;
  GkPick pick = gk_pick_new (site->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      int mouth = lab_beside (cell, leave_dead_end (maze, cell));

      if (mouth != cell && is_doorway (maze, mouth) && is_vacant (site, cell) &&
          is_vacant (site, mouth))
        gk_pick_offer (&pick, cell, MIN (site->from_start[cell], 2 * MIN_KEY_STEPS));
    }
  if (pick.best < 0)
    return;

  lab_maze_set (maze, lab_beside (pick.best, leave_dead_end (maze, pick.best)), LAB_LOCK);
  lab_maze_add_pickup (maze, LAB_ITEM_CHEST, pick.best);
}

/* Rates @cell for the first of a new mechanic: the nearer to LESSON_STEPS from the start, the
 * better. */
static void
offer_lesson (const Site *site, GkPick *pick, int cell)
{
  if (site->from_start[cell] <= MAX_LESSON_STEPS)
    gk_pick_offer (pick, cell, -ABS (site->from_start[cell] - LESSON_STEPS));
}

/* Picks a vacant cell that @fits. A lesson is on the shortest way, and the rest often are. */
static int
pick_cell (Site *site, gboolean (*fits) (Site *site, int cell), LabMechanic mechanic)
{
  LabMaze *maze = site->maze;
  gboolean lesson = lab_level_introduces (maze->level, mechanic) && maze->lesson == GK_NO_CELL;
  gboolean seek_way = gk_random_chance (site->random, 60);
  GkPick pick = gk_pick_new (site->random);

  survey (site);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      gboolean on_way = site->on_way[cell] != GK_NOWHERE;

      if (!is_vacant (site, cell) || !fits (site, cell))
        continue;
      if (lesson && on_way)
        offer_lesson (site, &pick, cell);
      else if (!lesson && site->from_start[cell] > MAX_LESSON_STEPS)
        gk_pick_offer (&pick, cell, seek_way && on_way);
    }

  if (lesson)
    maze->lesson = pick.best;
  return pick.best;
}

static gboolean
fits_anything (Site *site, int cell)
{
  return TRUE;
}

static gboolean
fits_gate (Site *site, int cell)
{
  return is_doorway (site->maze, cell);
}

static GkDirection
orient_one_way (const Site *site, int cell)
{
  if (site->on_way[cell] != GK_NOWHERE)
    return site->on_way[cell];
  return lab_maze_is_solid (site->maze, lab_beside (cell, GK_UP)) ? GK_RIGHT : GK_DOWN;
}

/* A one-way door must be on a loop, so that there is a way back from behind it. */
static gboolean
fits_one_way (Site *site, int cell)
{
  LabMaze *maze = site->maze;
  GkDirection way = orient_one_way (site, cell);
  gint16 steps[LAB_N_CELLS];

  if (!is_doorway (maze, cell))
    return FALSE;

  maze->tiles[cell] = (char) lab_tile_one_way (way);
  measure_from (maze, cell, steps);
  maze->tiles[cell] = LAB_FLOOR;
  if (steps[lab_beside (cell, gk_direction_opposite (way))] == GK_UNREACHABLE)
    return FALSE;
  return TRUE;
}

static gboolean
place_gate (Site *site)
{
  int cell = pick_cell (site, fits_gate, LAB_MECHANIC_GATES);

  if (cell >= 0)
    lab_maze_set (site->maze, cell, LAB_GATE);
  return cell >= 0;
}

static gboolean
place_one_way (Site *site)
{
  int cell = pick_cell (site, fits_one_way, LAB_MECHANIC_ONE_WAY);

  if (cell >= 0)
    lab_maze_set (site->maze, cell, lab_tile_one_way (orient_one_way (site, cell)));
  return cell >= 0;
}

static gboolean
place_noisy_patch (Site *site)
{
  LabMaze *maze = site->maze;
  int cell = pick_cell (site, fits_anything, LAB_MECHANIC_NOISE);
  gboolean found = cell >= 0;
  int size = cell == maze->lesson ? 1 : NOISY_PATCH_CELLS;

  for (int i = 0; i < size && cell >= 0; i++)
    {
      GkPick pick = gk_pick_new (site->random);

      lab_maze_set (maze, cell, LAB_NOISY);
      for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
        {
          int next = lab_beside (cell, way);

          if (maze->tiles[next] == LAB_FLOOR && lab_maze_find_pickup (maze, next) < 0)
            gk_pick_offer (&pick, next, 0);
        }
      cell = pick.best;
    }
  return found;
}

static gboolean
place_decoy (Site *site)
{
  int cell = pick_cell (site, fits_anything, LAB_MECHANIC_DECOYS);

  if (cell >= 0)
    lab_maze_add_pickup (site->maze, LAB_ITEM_DECOY, cell);
  return cell >= 0;
}

/* Teleporters are in dead ends, where nobody steps on one by mistake. */
static gboolean
place_teleporters (Site *site)
{
  LabMaze *maze = site->maze;
  gboolean lesson = lab_level_introduces (maze->level, LAB_MECHANIC_TELEPORTERS);
  GkPick near = gk_pick_new (site->random);
  GkPick far = gk_pick_new (site->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (leave_dead_end (maze, cell) != GK_NOWHERE && is_vacant (site, cell))
      {
        if (lesson)
          offer_lesson (site, &near, cell);
        else
          gk_pick_offer (&near, cell, 0);
      }

  for (int cell = 0; cell < LAB_N_CELLS && near.best >= 0; cell++)
    if (leave_dead_end (maze, cell) != GK_NOWHERE && is_vacant (site, cell) &&
        lab_span (cell, near.best) >= maze->width / 2)
      gk_pick_offer (&far, cell, 0);
  if (far.best < 0)
    return FALSE;

  lab_maze_set (maze, near.best, LAB_TELEPORTER);
  lab_maze_set (maze, far.best, LAB_TELEPORTER);
  if (lesson)
    maze->lesson = near.best;
  return TRUE;
}

static gboolean
place_each (Site *site, int count, gboolean (*place) (Site *site))
{
  for (int i = 0; i < count; i++)
    if (!place (site))
      return FALSE;
  return TRUE;
}

gboolean
lab_place_fixtures (LabMaze *maze, GkRandom *random)
{
  const LabPlan *plan = lab_level_get_plan (maze->level);
  Site site = { .maze = maze, .random = random };

  place_start (&site);
  if (!place_exit (&site) || !place_keys (&site, plan->keys))
    return FALSE;
  if (plan->teleporters && !place_teleporters (&site))
    return FALSE;
  if (plan->keys > 0)
    place_chest (&site);

  return place_each (&site, plan->one_ways, place_one_way) &&
         place_each (&site, plan->gates, place_gate) &&
         place_each (&site, plan->noisy_patches, place_noisy_patch) &&
         place_each (&site, plan->decoys, place_decoy);
}
