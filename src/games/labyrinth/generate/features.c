#include "games/labyrinth/generate/features.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/generate/shortest-path.h"

/* A new mechanic is placed this many steps from the start, where it is in view and far from
 * enemies. */
#define TUTORIAL_STEPS 4
#define MAX_TUTORIAL_STEPS 7

/* Features that were closer together than this would look like one. */
#define MIN_FEATURE_DISTANCE 3

#define MIN_KEY_STEPS 16
#define NOISY_PATCH_CELLS 3
#define INGOT_SPACING 3
#define WARDEN_STEPS 3

/* A maze that is being given its features, and the distances that decide where they go. */
typedef struct
{
  LabMaze *maze;
  GkRandom *random;
  gint16 from_start[LAB_N_CELLS];
  GkDirection path_direction[LAB_N_CELLS]; /* GK_NOWHERE for a cell off the shortest path */
} Placer;

static void
measure_from (const LabMaze *maze, int cell, gint16 *steps)
{
  GkGrid grid = lab_maze_hero_grid (maze, FALSE);

  gk_grid_measure_from (&grid, cell, steps);
}

static void
measure_paths (Placer *placer)
{
  g_autofree LabPath *path = lab_path_new (placer->maze);

  measure_from (placer->maze, placer->maze->start, placer->from_start);
  memset (placer->path_direction, 0, sizeof placer->path_direction);
  /* Backwards, so that a cell that the path visits twice gets the direction of its first visit. */
  for (int i = path->length - 2; i >= 0; i--)
    placer->path_direction[path->cells[i]] =
      lab_direction_between (path->cells[i], path->cells[i + 1]);
}

/* Whether @cell is empty floor that the hero can reach, with no other feature close by. */
static gboolean
is_vacant (const Placer *placer, int cell)
{
  const LabMaze *maze = placer->maze;

  if (maze->tiles[cell] != LAB_FLOOR || placer->from_start[cell] < MIN_FEATURE_DISTANCE ||
      cell == maze->placements[0].home || placer->from_start[cell] == GK_UNREACHABLE)
    return FALSE;

  for (int i = 0; i < maze->n_pickups; i++)
    if (lab_cell_distance (cell, maze->pickups[i].cell) < 2)
      return FALSE;
  for (int other = 0; other < LAB_N_CELLS; other++)
    if (maze->tiles[other] != LAB_WALL && maze->tiles[other] != LAB_FLOOR &&
        lab_cell_distance (cell, other) < MIN_FEATURE_DISTANCE)
      return FALSE;
  return TRUE;
}

/* Whether @cell is a straight passage between two walls, where a door fits. */
static gboolean
is_doorway (const LabMaze *maze, int cell)
{
  return lab_maze_is_inside (maze, cell) && lab_maze_count_open_sides (maze, cell) == 2 &&
         lab_maze_is_solid (maze, lab_neighbour (cell, GK_UP)) ==
           lab_maze_is_solid (maze, lab_neighbour (cell, GK_DOWN));
}

/* The direction that leads out of a dead end, or GK_NOWHERE for any other cell. */
static GkDirection
get_dead_end_opening (const LabMaze *maze, int cell)
{
  if (maze->tiles[cell] != LAB_FLOOR || lab_maze_count_open_sides (maze, cell) != 1)
    return GK_NOWHERE;

  for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
    if (maze->tiles[lab_neighbour (cell, direction)] == LAB_FLOOR)
      return direction;
  return GK_NOWHERE;
}

static void
place_start (Placer *placer)
{
  LabMaze *maze = placer->maze;
  /* Level 1 starts at the bottom left, so that it runs left to right with room above for its
   * hints. */
  int corner = maze->level == 1 ? 2 : gk_random_below (placer->random, 4);
  int anchor = lab_cell (corner % 2 * (maze->width - 1), corner / 2 * (maze->height - 1));
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (maze->tiles[cell] == LAB_FLOOR)
      gk_pick_offer (&pick, cell, -lab_cell_distance (cell, anchor) / 3);
  maze->start = pick.best;
  measure_from (maze, maze->start, placer->from_start);
}

/* Whether @front is floor with a wall above it that is at least three cells wide. */
static gboolean
fits_exit (const LabMaze *maze, int front)
{
  int wall = lab_neighbour (front, GK_UP);

  if (maze->tiles[front] != LAB_FLOOR)
    return FALSE;
  if (lab_y (wall) > 0 && maze->tiles[lab_neighbour (wall, GK_UP)] != LAB_WALL)
    return FALSE;
  return maze->tiles[wall - 1] == LAB_WALL && maze->tiles[wall] == LAB_WALL &&
         maze->tiles[wall + 1] == LAB_WALL;
}

static gboolean
place_exit (Placer *placer)
{
  LabMaze *maze = placer->maze;
  /* Dark levels vary more: if the exit were always in the far corner, nobody would have to
   * search. */
  int randomness = lab_level_get_plan (maze->level)->dark ? 30 : 6;
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (fits_exit (maze, cell) && placer->from_start[cell] >= MIN_KEY_STEPS)
      gk_pick_offer (&pick, cell,
                     placer->from_start[cell] + 2 * lab_maze_count_open_sides (maze, cell) +
                       gk_random_below (placer->random, randomness));
  if (pick.best < 0)
    return FALSE;

  maze->exit = lab_neighbour (pick.best, GK_UP);
  lab_maze_set (maze, maze->exit, LAB_EXIT);
  return TRUE;
}

/* Each key lies as far as it can from the start, the exit and the other keys. */
static gboolean
place_keys (Placer *placer, int count, LabItem item)
{
  LabMaze *maze = placer->maze;
  gint16 nearest[LAB_N_CELLS];
  gint16 steps[LAB_N_CELLS];
  int newest = lab_neighbour (maze->exit, GK_DOWN);

  memcpy (nearest, placer->from_start, sizeof nearest);
  for (; maze->n_keys < count; maze->n_keys++)
    {
      GkPick pick = gk_pick_new (placer->random);

      measure_from (maze, newest, steps);
      for (int cell = 0; cell < LAB_N_CELLS; cell++)
        {
          nearest[cell] = MIN (nearest[cell], steps[cell]);
          if (nearest[cell] >= MIN_KEY_STEPS && is_vacant (placer, cell))
            gk_pick_offer (&pick, cell, nearest[cell] / 3);
        }
      if (pick.best < 0)
        return FALSE;
      newest = pick.best;
      lab_maze_add_pickup (maze, item, newest);
    }
  return TRUE;
}

/* The first gold bars lie where a key would, and the others round them. */
static gboolean
place_vault (Placer *placer, int count)
{
  LabMaze *maze = placer->maze;
  gint16 from_first[LAB_N_CELLS];

  if (!place_keys (placer, 1, LAB_ITEM_INGOT))
    return FALSE;
  measure_from (maze, maze->pickups[0].cell, from_first);
  for (; maze->n_keys < count; maze->n_keys++)
    {
      GkPick pick = gk_pick_new (placer->random);

      for (int cell = 0; cell < LAB_N_CELLS; cell++)
        {
          int spacing = INGOT_SPACING;

          for (int i = 0; i < maze->n_keys; i++)
            spacing = MIN (spacing, lab_cell_distance (cell, maze->pickups[i].cell));
          if (spacing == INGOT_SPACING && from_first[cell] < MIN_KEY_STEPS &&
              is_vacant (placer, cell))
            gk_pick_offer (&pick, cell, -from_first[cell]);
        }
      if (pick.best < 0)
        return FALSE;
      lab_maze_add_pickup (maze, LAB_ITEM_INGOT, pick.best);
    }
  return TRUE;
}

/* The crown lies at a junction far from the exit, for a long chase. Its keeper sleeps a few steps
 * behind it. */
static gboolean
place_crown (Placer *placer)
{
  LabMaze *maze = placer->maze;
  GkGrid grid = lab_maze_hero_grid (maze, TRUE);
  GkPick crown = gk_pick_new (placer->random), home = gk_pick_new (placer->random);
  gint16 to_exit[LAB_N_CELLS];

  gk_grid_measure_to (&grid, maze->exit, to_exit);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (placer->from_start[cell] >= 2 * MIN_KEY_STEPS && is_vacant (placer, cell) &&
        lab_maze_count_open_sides (maze, cell) > 2)
      gk_pick_offer (&crown, cell, to_exit[cell]);
  for (int cell = 0; cell < LAB_N_CELLS && crown.best >= 0; cell++)
    if (lab_maze_enemy_steps (maze, crown.best)[cell] == WARDEN_STEPS)
      gk_pick_offer (&home, cell, to_exit[cell] + placer->from_start[cell]);
  if (home.best < 0)
    return FALSE;
  lab_maze_add_pickup (maze, LAB_ITEM_CROWN, crown.best);
  maze->n_keys = 1;
  maze->placements[0].home = maze->placements[0].patrol_end = home.best;
  return TRUE;
}

static gboolean
place_goal (Placer *placer, const LabPlan *plan)
{
  if (plan->goal == LAB_GOAL_VAULT)
    return place_vault (placer, plan->keys);
  if (plan->goal == LAB_GOAL_CROWN)
    return place_crown (placer);
  return place_keys (placer, plan->keys, LAB_ITEM_KEY);
}

/* Puts the chest in a dead end, behind a lock if there are keys. A maze with no suitable dead end
 * gets no chest. */
static void
place_chest (Placer *placer)
{
  LabMaze *maze = placer->maze;
  GkPick pick = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      int entrance = lab_neighbour (cell, get_dead_end_opening (maze, cell));

      if (entrance != cell && is_doorway (maze, entrance) && is_vacant (placer, cell) &&
          is_vacant (placer, entrance))
        gk_pick_offer (&pick, cell, MIN (placer->from_start[cell], 2 * MIN_KEY_STEPS));
    }
  if (pick.best < 0)
    return;

  if (maze->n_keys > 0)
    lab_maze_set (maze, lab_neighbour (pick.best, get_dead_end_opening (maze, pick.best)),
                  LAB_LOCK);
  lab_maze_add_pickup (maze, LAB_ITEM_CHEST, pick.best);
}

/* Offers @cell as the tutorial cell. The nearer it is to TUTORIAL_STEPS from the start, the
 * better. */
static void
offer_tutorial_cell (const Placer *placer, GkPick *pick, int cell)
{
  if (placer->from_start[cell] <= MAX_TUTORIAL_STEPS)
    gk_pick_offer (pick, cell, -ABS (placer->from_start[cell] - TUTORIAL_STEPS));
}

/* Picks a vacant cell that @fits (any, if that is NULL), or returns -1. The tutorial cell is always
 * on the shortest path, and other cells often are. */
static int
pick_cell (Placer *placer, gboolean (*fits) (Placer *placer, int cell), LabMechanic mechanic)
{
  LabMaze *maze = placer->maze;
  gboolean is_tutorial =
    lab_level_introduces (maze->level, mechanic) && maze->tutorial_cell == GK_NO_CELL;
  gboolean prefer_path = gk_random_chance (placer->random, 60);
  GkPick pick = gk_pick_new (placer->random);

  measure_paths (placer);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      gboolean on_path = placer->path_direction[cell] != GK_NOWHERE;

      if (!is_vacant (placer, cell) || (fits != NULL && !fits (placer, cell)))
        continue;
      if (is_tutorial && on_path)
        offer_tutorial_cell (placer, &pick, cell);
      else if (!is_tutorial && placer->from_start[cell] > MAX_TUTORIAL_STEPS)
        gk_pick_offer (&pick, cell, prefer_path && on_path);
    }

  if (is_tutorial)
    maze->tutorial_cell = pick.best;
  return pick.best;
}

static gboolean
fits_gate (Placer *placer, int cell)
{
  return is_doorway (placer->maze, cell);
}

static GkDirection
orient_one_way (const Placer *placer, int cell)
{
  if (placer->path_direction[cell] != GK_NOWHERE)
    return placer->path_direction[cell];
  return lab_maze_is_solid (placer->maze, lab_neighbour (cell, GK_UP)) ? GK_RIGHT : GK_DOWN;
}

/* A one-way door must be on a loop, so that there is a way back from behind it. */
static gboolean
fits_one_way (Placer *placer, int cell)
{
  LabMaze *maze = placer->maze;
  GkDirection direction = orient_one_way (placer, cell);
  gint16 steps[LAB_N_CELLS];

  if (!is_doorway (maze, cell))
    return FALSE;

  maze->tiles[cell] = (char) lab_tile_one_way (direction);
  measure_from (maze, cell, steps);
  maze->tiles[cell] = LAB_FLOOR;
  return steps[lab_neighbour (cell, gk_direction_opposite (direction))] != GK_UNREACHABLE;
}

static void
put_gate (Placer *placer, int cell)
{
  lab_maze_set (placer->maze, cell, LAB_GATE);
}

static void
put_one_way (Placer *placer, int cell)
{
  lab_maze_set (placer->maze, cell, lab_tile_one_way (orient_one_way (placer, cell)));
}

static void
put_noisy_patch (Placer *placer, int cell)
{
  LabMaze *maze = placer->maze;
  int size = cell == maze->tutorial_cell ? 1 : NOISY_PATCH_CELLS;

  for (int i = 0; i < size && cell >= 0; i++)
    {
      GkPick pick = gk_pick_new (placer->random);

      lab_maze_set (maze, cell, LAB_NOISY);
      for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
        {
          int next = lab_neighbour (cell, direction);

          if (maze->tiles[next] == LAB_FLOOR && lab_maze_find_pickup (maze, next) < 0)
            gk_pick_offer (&pick, next, 0);
        }
      cell = pick.best;
    }
}

static void
put_decoy (Placer *placer, int cell)
{
  lab_maze_add_pickup (placer->maze, LAB_ITEM_DECOY, cell);
}

/* Teleporters are in dead ends, where nobody steps on one by mistake. */
static gboolean
place_teleporters (Placer *placer)
{
  LabMaze *maze = placer->maze;
  gboolean is_tutorial = lab_level_introduces (maze->level, LAB_MECHANIC_TELEPORTERS);
  GkPick near = gk_pick_new (placer->random);
  GkPick far = gk_pick_new (placer->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (get_dead_end_opening (maze, cell) != GK_NOWHERE && is_vacant (placer, cell))
      {
        if (is_tutorial)
          offer_tutorial_cell (placer, &near, cell);
        else
          gk_pick_offer (&near, cell, 0);
      }

  for (int cell = 0; cell < LAB_N_CELLS && near.best >= 0; cell++)
    if (get_dead_end_opening (maze, cell) != GK_NOWHERE && is_vacant (placer, cell) &&
        lab_cell_distance (cell, near.best) >= maze->width / 2)
      gk_pick_offer (&far, cell, 0);
  if (far.best < 0)
    return FALSE;

  lab_maze_set (maze, near.best, LAB_TELEPORTER);
  lab_maze_set (maze, far.best, LAB_TELEPORTER);
  if (is_tutorial)
    maze->tutorial_cell = near.best;
  return TRUE;
}

static gboolean
place_each (Placer *placer,
            int count,
            LabMechanic mechanic,
            gboolean (*fits) (Placer *placer, int cell),
            void (*put) (Placer *placer, int cell))
{
  for (int i = 0; i < count; i++)
    {
      int cell = pick_cell (placer, fits, mechanic);

      if (cell < 0)
        return FALSE;
      put (placer, cell);
    }
  return TRUE;
}

gboolean
lab_place_features (LabMaze *maze, GkRandom *random)
{
  const LabPlan *plan = lab_level_get_plan (maze->level);
  Placer placer = { .maze = maze, .random = random };

  g_return_val_if_fail (random != NULL, FALSE);

  place_start (&placer);
  if (!place_exit (&placer) || !place_goal (&placer, plan))
    return FALSE;
  if (plan->teleporters && !place_teleporters (&placer))
    return FALSE;
  if (lab_level_has (maze->level, LAB_MECHANIC_ALARM))
    place_chest (&placer);

  return place_each (&placer, plan->one_ways, LAB_MECHANIC_ONE_WAY, fits_one_way, put_one_way) &&
         place_each (&placer, plan->gates, LAB_MECHANIC_GATES, fits_gate, put_gate) &&
         place_each (&placer, plan->noisy_patches, LAB_MECHANIC_NOISE, NULL, put_noisy_patch) &&
         place_each (&placer, plan->decoys, LAB_MECHANIC_DECOYS, NULL, put_decoy);
}
