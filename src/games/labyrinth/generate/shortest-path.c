#include "games/labyrinth/generate/shortest-path.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/rules/step.h"

#define CLOSE_UNITS (2 * LAB_CELL_UNITS)

static int
all_keys (const LabMaze *maze)
{
  return (1 << maze->n_keys) - 1;
}

/* Lowers the steps left with the keys @held, for each cell from which fetching @key next is
 * shorter. */
static void
consider_key (LabPath *path, const LabMaze *maze, int held, int key, const gint16 *to_key)
{
  int onward = path->steps[held | 1 << key][maze->pickups[key].cell];

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    path->steps[held][cell] = (gint16) MIN (path->steps[held][cell], to_key[cell] + onward);
}

static void
measure_steps_left (LabPath *path, const LabMaze *maze)
{
  GkGrid locked = lab_maze_hero_grid (maze, FALSE);
  GkGrid unlocked = lab_maze_hero_grid (maze, TRUE);
  gint16 to_key[LAB_MAX_KEYS][LAB_N_CELLS];

  gk_grid_measure_to (&unlocked, maze->exit, path->steps[all_keys (maze)]);
  for (int key = 0; key < maze->n_keys; key++)
    gk_grid_measure_to (&locked, maze->pickups[key].cell, to_key[key]);

  for (int held = all_keys (maze) - 1; held >= 0; held--)
    {
      for (int cell = 0; cell < LAB_N_CELLS; cell++)
        path->steps[held][cell] = GK_UNREACHABLE;
      for (int key = 0; key < maze->n_keys; key++)
        if ((held >> key & 1) == 0)
          consider_key (path, maze, held, key, to_key[key]);
    }
}

static GkDirection
choose_step (const LabPath *path, const LabMaze *maze, int held, int cell, GkDirection heading)
{
  GkGrid grid = lab_maze_hero_grid (maze, held == all_keys (maze));

  return gk_grid_step_toward_goal (&grid, path->steps[held], cell, heading);
}

LabPath *
lab_path_new (const LabMaze *maze)
{
  LabPath *path = g_new0 (LabPath, 1);
  GkDirection heading = GK_RIGHT;
  int cell = maze->start;
  int held = 0;

  measure_steps_left (path, maze);
  while (heading != GK_NOWHERE && path->length < LAB_MAX_PATH_LENGTH)
    {
      int pickup = lab_maze_find_pickup (maze, cell);

      if (pickup >= 0 && pickup < maze->n_keys)
        held |= 1 << pickup;
      path->cells[path->length++] = cell;
      heading = choose_step (path, maze, held, cell, heading);
      cell = lab_maze_get_landing (maze, lab_neighbour (cell, heading));
    }
  return path;
}

GkInput
lab_path_follow (const LabPath *path, const LabMaze *maze, const LabWorld *world)
{
  if (world->hero.duration > 0)
    return (GkInput) { 0 };
  return (GkInput) { .pressed = choose_step (path, maze, lab_world_get_keys (world, maze),
                                             world->hero.cell, world->hero.heading) };
}

static gboolean
is_in_danger (const LabWorld *world, const LabMaze *maze)
{
  const gint16 *to_hero = lab_maze_enemy_steps (maze, lab_mover_get_nearest_cell (&world->hero));
  LabPoint hero = lab_mover_get_position (&world->hero);

  for (int i = 0; i < maze->n_enemies; i++)
    {
      const LabEnemy *enemy = &world->enemies[i];

      if (!lab_enemy_is_harmful (world, maze, i))
        continue;
      if (enemy->state == LAB_HUNTING && !enemy->lured)
        return TRUE;
      if (lab_point_distance (hero, lab_mover_get_position (&enemy->mover)) <= CLOSE_UNITS &&
          to_hero[lab_mover_get_nearest_cell (&enemy->mover)] <= 2)
        return TRUE;
    }
  return FALSE;
}

gboolean
lab_path_is_threatened (const LabPath *path, const LabMaze *maze)
{
  int limit = path->length * (LAB_HERO_TICKS_PER_CELL + LAB_GATE_CYCLE_TICKS);
  LabWorld world;

  lab_world_init (&world, maze);
  while (world.tick < limit && !lab_world_has_escaped (&world, maze))
    {
      GkInput input = lab_path_follow (path, maze, &world);

      lab_world_step (&world, maze, &input, NULL);
      if (is_in_danger (&world, maze))
        return TRUE;
    }
  return FALSE;
}
