#include "games/labyrinth/generate/coin-trails.h"

#include "games/labyrinth/content/tables.h"

/* Of each so many steps, the first few have coins. */
#define PERIOD_STEPS 8
#define TRAIL_COINS 3

/* The pickups that the line has been to, and how far it has come. */
typedef struct
{
  LabMaze *maze;
  int n_stops; /* the pickups from before the coins */
  gboolean visited[LAB_MAX_PICKUPS];
  int n_keys;
  int cell;
  GkDirection heading;
  int n_steps;
} Line;

static GkGrid
get_grid (const Line *line)
{
  return lab_maze_hero_grid (line->maze, line->n_keys == line->maze->n_keys);
}

/* Returns the nearest pickup that the line has not been to and can reach, or -1. */
static int
find_next_stop (const Line *line)
{
  GkGrid grid = get_grid (line);
  gint16 steps[LAB_N_CELLS];
  int nearest = -1, least = GK_UNREACHABLE;

  gk_grid_measure_from (&grid, line->cell, steps);
  for (int i = 0; i < line->n_stops; i++)
    if (!line->visited[i] && steps[line->maze->pickups[i].cell] < least)
      {
        nearest = i;
        least = steps[line->maze->pickups[i].cell];
      }
  return nearest;
}

static gboolean
has_room_for_coin (const LabMaze *maze, int cell)
{
  for (int i = 0; i < maze->n_enemies; i++)
    if (maze->placements[i].home == cell)
      return FALSE;
  return maze->tiles[cell] == LAB_FLOOR && lab_maze_find_pickup (maze, cell) < 0 &&
         lab_cell_distance (cell, maze->start) > 1 && lab_cell_distance (cell, maze->exit) > 1 &&
         maze->n_pickups < LAB_MAX_PICKUPS;
}

static void
extend_to (Line *line, int goal)
{
  GkGrid grid = get_grid (line);
  gint16 steps[LAB_N_CELLS];

  gk_grid_measure_to (&grid, goal, steps);
  for (int left = steps[line->cell]; left > 0 && left != GK_UNREACHABLE; left--)
    {
      line->heading = gk_grid_step_toward_goal (&grid, steps, line->cell, line->heading);
      line->cell = grid.step (grid.data, line->cell, line->heading);
      if (line->n_steps++ % PERIOD_STEPS < TRAIL_COINS &&
          has_room_for_coin (line->maze, line->cell))
        lab_maze_add_pickup (line->maze, LAB_ITEM_COIN, line->cell);
    }
}

void
lab_place_coins (LabMaze *maze)
{
  Line line = { maze, maze->n_pickups, .cell = maze->start, .heading = GK_RIGHT,
                .n_steps = PERIOD_STEPS - 1 };

  for (int stop = find_next_stop (&line); stop >= 0; stop = find_next_stop (&line))
    {
      extend_to (&line, maze->pickups[stop].cell);
      line.visited[stop] = TRUE;
      line.n_keys += stop < maze->n_keys;
    }
  extend_to (&line, maze->exit);
}
