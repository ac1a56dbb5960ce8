#include "games/labyrinth/view/click-to-move.h"

#include <math.h>

/* Enough for a corner or two. Any more, and a click on the door would solve the maze. */
#define MAX_ERRAND_STEPS 12

/* The maze as far as it is known. A teleporter ends an errand, so it leads nowhere. */
static int
step_on_errand (gconstpointer data, int cell, GkDirection direction)
{
  const Labyrinth *game = data;
  const LabMaze *maze = game->maze;

  if (!lab_maze_lets_pass (maze, cell, direction, lab_world_is_unlocked (&game->world, maze)) ||
      (maze->tiles[cell] == LAB_TELEPORTER && cell != game->world.hero.cell))
    return GK_NO_CELL;
  return labyrinth_has_seen (game, lab_beside (cell, direction)) ? lab_beside (cell, direction)
                                                                 : GK_NO_CELL;
}

int
lab_click_choose_goal (const Labyrinth *game, GkPoint spot)
{
  GkGrid grid = { LAB_N_CELLS, step_on_errand, game };
  gint16 steps[LAB_N_CELLS];
  int goal = game->world.hero.cell;
  double least = G_MAXDOUBLE;

  gk_grid_measure_from (&grid, goal, steps);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      /* Of two cells about as near, the one with the shorter way is the one that was meant. */
      double miss = hypot (lab_x (cell) - spot.x, lab_y (cell) - spot.y) + steps[cell] * 0.03;

      if (steps[cell] <= MAX_ERRAND_STEPS && miss < least)
        {
          goal = cell;
          least = miss;
        }
    }
  return goal;
}

GkDirection
lab_click_steer (const Labyrinth *game, int *goal)
{
  const LabMover *hero = &game->world.hero;
  GkGrid grid = { LAB_N_CELLS, step_on_errand, game };
  gint16 steps[LAB_N_CELLS];
  GkDirection way;

  gk_grid_measure_to (&grid, *goal, steps);
  if (hero->duration > 0)
    {
      gboolean astray = steps[lab_beside (hero->cell, hero->heading)] > steps[hero->cell];

      return astray ? gk_direction_opposite (hero->heading) : GK_NOWHERE;
    }

  way = gk_grid_descend (&grid, steps, hero->cell, hero->heading);
  if (hero->cell == *goal || hero->cell == lab_maze_get_landing (game->maze, *goal) ||
      way == GK_NOWHERE)
    {
      *goal = GK_NO_CELL;
      return GK_NOWHERE;
    }
  return way;
}
