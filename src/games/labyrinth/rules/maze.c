#include "games/labyrinth/rules/maze.h"

#include <string.h>

LabMaze *
lab_maze_new (int level, int width, int height)
{
  LabMaze *maze;

  g_return_val_if_fail (width > 0 && width <= LAB_MAX_WIDTH, NULL);
  g_return_val_if_fail (height > 0 && height <= LAB_MAX_HEIGHT, NULL);

  maze = g_new0 (LabMaze, 1);
  maze->level = level;
  maze->width = width;
  maze->height = height;
  maze->tutorial_cell = GK_NO_CELL;
  memset (maze->tiles, LAB_WALL, sizeof maze->tiles);
  maze->enemy_steps = g_new0 (gint16 *, LAB_N_CELLS);
  return maze;
}

static void
clear_enemy_steps (LabMaze *maze)
{
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    g_clear_pointer (&maze->enemy_steps[cell], g_free);
}

void
lab_maze_free (LabMaze *maze)
{
  g_return_if_fail (maze != NULL);

  clear_enemy_steps (maze);
  g_free (maze->enemy_steps);
  g_clear_pointer (&maze->solution, g_byte_array_unref);
  g_free (maze);
}

void
lab_maze_set (LabMaze *maze, int cell, LabTile tile)
{
  g_return_if_fail (cell >= 0 && cell < LAB_N_CELLS);

  maze->tiles[cell] = tile;
  clear_enemy_steps (maze);
}

void
lab_maze_add_pickup (LabMaze *maze, int item, int cell)
{
  g_return_if_fail (maze->n_pickups < LAB_MAX_PICKUPS);
  g_return_if_fail (cell >= 0 && cell < LAB_N_CELLS);

  maze->pickups[maze->n_pickups++] = (LabPickup) { item, cell };
  maze->pickup_numbers[cell] = (guint8) maze->n_pickups;
}

gboolean
lab_maze_is_inside (const LabMaze *maze, int cell)
{
  return lab_x (cell) > 0 && lab_x (cell) < maze->width - 1 && lab_y (cell) > 0 &&
         lab_y (cell) < maze->height - 1;
}

gboolean
lab_maze_is_ground (const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_FLOOR || maze->tiles[cell] == LAB_NOISY;
}

gboolean
lab_maze_lets_enemy_in (const LabMaze *maze, int cell)
{
  return lab_maze_is_ground (maze, cell) ||
         (maze->tiles[cell] == LAB_GATE && maze->goal == LAB_GOAL_KEEPER);
}

gboolean
lab_maze_is_solid (const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_WALL || maze->tiles[cell] == LAB_EXIT;
}

int
lab_maze_count_open_sides (const LabMaze *maze, int cell)
{
  int count = 0;

  for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
    count += maze->tiles[lab_neighbour (cell, direction)] != LAB_WALL;
  return count;
}

LabTile
lab_tile_one_way (GkDirection direction)
{
  static const LabTile doors[] = { LAB_FLOOR, LAB_ONLY_UP, LAB_ONLY_RIGHT, LAB_ONLY_DOWN,
                                   LAB_ONLY_LEFT };

  return doors[direction];
}

GkDirection
lab_tile_get_direction (LabTile tile)
{
  static const guint8 directions[128] = { [LAB_ONLY_UP] = GK_UP,
                                          [LAB_ONLY_RIGHT] = GK_RIGHT,
                                          [LAB_ONLY_DOWN] = GK_DOWN,
                                          [LAB_ONLY_LEFT] = GK_LEFT };

  return directions[tile];
}

static gboolean
is_against_door (LabTile tile, GkDirection direction)
{
  GkDirection only = lab_tile_get_direction (tile);

  return only != GK_NOWHERE && only != direction;
}

gboolean
lab_maze_lets_pass (const LabMaze *maze, int cell, GkDirection direction, gboolean unlocked)
{
  LabTile next;

  if (direction == GK_NOWHERE || lab_maze_is_solid (maze, cell))
    return FALSE;

  next = maze->tiles[lab_neighbour (cell, direction)];
  if (next == LAB_WALL || is_against_door (next, direction) ||
      is_against_door (maze->tiles[cell], direction))
    return FALSE;
  if (next == LAB_EXIT)
    return unlocked && direction == GK_UP;
  return unlocked || next != LAB_LOCK;
}

int
lab_maze_get_landing (const LabMaze *maze, int cell)
{
  if (maze->tiles[cell] != LAB_TELEPORTER)
    return cell;

  for (int offset = 1; offset < LAB_N_CELLS; offset++)
    if (maze->tiles[(cell + offset) % LAB_N_CELLS] == LAB_TELEPORTER)
      return (cell + offset) % LAB_N_CELLS;
  return cell;
}

static int
step_as_hero (const LabMaze *maze, int cell, GkDirection direction, gboolean unlocked)
{
  if (!lab_maze_lets_pass (maze, cell, direction, unlocked))
    return GK_NO_CELL;
  return lab_maze_get_landing (maze, lab_neighbour (cell, direction));
}

static int
step_without_keys (gconstpointer maze, int cell, GkDirection direction)
{
  return step_as_hero (maze, cell, direction, FALSE);
}

static int
step_with_keys (gconstpointer maze, int cell, GkDirection direction)
{
  return step_as_hero (maze, cell, direction, TRUE);
}

static int
step_as_enemy (gconstpointer maze, int cell, GkDirection direction)
{
  int next = lab_neighbour (cell, direction);

  return !lab_maze_is_solid (maze, cell) && lab_maze_lets_enemy_in (maze, next) ? next : GK_NO_CELL;
}

GkGrid
lab_maze_hero_grid (const LabMaze *maze, gboolean unlocked)
{
  return (GkGrid) { LAB_N_CELLS, unlocked ? step_with_keys : step_without_keys, maze };
}

GkGrid
lab_maze_enemy_grid (const LabMaze *maze)
{
  return (GkGrid) { LAB_N_CELLS, step_as_enemy, maze };
}

const gint16 *
lab_maze_enemy_steps (const LabMaze *maze, int goal)
{
  if (maze->enemy_steps[goal] == NULL)
    {
      GkGrid grid = lab_maze_enemy_grid (maze);

      /* An enemy's steps are reversible, so the distance from the goal is also the distance to
       * it. */
      maze->enemy_steps[goal] = g_new (gint16, LAB_N_CELLS);
      gk_grid_measure_from (&grid, goal, maze->enemy_steps[goal]);
    }
  return maze->enemy_steps[goal];
}

GString *
lab_maze_to_text (const LabMaze *maze)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < maze->height; y++)
    {
      g_string_append_len (text, (const char *) &maze->tiles[lab_cell (0, y)], maze->width);
      g_string_append_c (text, '\n');
    }
  return text;
}
