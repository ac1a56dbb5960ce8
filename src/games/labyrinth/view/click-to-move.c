#include "games/labyrinth/view/click-to-move.h"

#include <math.h>

/* Enough for a corner or two. With a longer range, a click on the exit would solve the maze. */
#define MAX_TARGET_STEPS 12

/* A GkGrid step over the cells that the hero has seen. A path may end on a teleporter, but not pass
 * through one. */
static int
step_on_seen_cells (gconstpointer data, int cell, GkDirection direction)
{
  const Labyrinth *game = data;
  const LabMaze *maze = game->maze;

  if (lab_maze_is_solid (maze, cell) ||
      !lab_maze_lets_pass (maze, cell, direction,
                           lab_world_opens (&game->world, maze, lab_neighbour (cell, direction))) ||
      (maze->tiles[cell] == LAB_TELEPORTER && cell != game->world.hero.cell))
    return GK_NO_CELL;
  return labyrinth_has_seen (game, lab_neighbour (cell, direction))
           ? lab_neighbour (cell, direction)
           : GK_NO_CELL;
}

int
lab_click_choose_target (const Labyrinth *game, GkPoint spot)
{
  GkGrid grid = { LAB_N_CELLS, step_on_seen_cells, game };
  gint16 steps[LAB_N_CELLS];
  int target = game->world.hero.cell;
  double least_cost = G_MAXDOUBLE;

  gk_grid_measure_from (&grid, target, steps);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      /* Of two cells about equally near the click, prefer the one with the shorter path. */
      double cost = hypot (lab_x (cell) - spot.x, lab_y (cell) - spot.y) + steps[cell] * 0.03;

      if (steps[cell] <= MAX_TARGET_STEPS && cost < least_cost)
        {
          target = cell;
          least_cost = cost;
        }
    }
  return target;
}

GkDirection
lab_click_steer (const Labyrinth *game, int *target)
{
  const LabMover *hero = &game->world.hero;
  GkGrid grid = { LAB_N_CELLS, step_on_seen_cells, game };
  gint16 steps[LAB_N_CELLS];
  GkDirection direction;

  g_return_val_if_fail (target != NULL && *target >= 0 && *target < LAB_N_CELLS, GK_NOWHERE);

  gk_grid_measure_to (&grid, *target, steps);
  if (hero->duration > 0)
    {
      gboolean moving_away = steps[lab_neighbour (hero->cell, hero->heading)] > steps[hero->cell];

      return moving_away ? gk_direction_opposite (hero->heading) : GK_NOWHERE;
    }

  direction = gk_grid_step_toward_goal (&grid, steps, hero->cell, hero->heading);
  if (hero->cell == *target || hero->cell == lab_maze_get_landing (game->maze, *target) ||
      direction == GK_NOWHERE)
    {
      *target = GK_NO_CELL;
      return GK_NOWHERE;
    }
  return direction;
}
