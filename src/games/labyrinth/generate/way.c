#include "games/labyrinth/generate/way.h"

#define CLOSE_UNITS (2 * LAB_CELL_UNITS)

static int
all_keys (const LabMaze *maze)
{
  return (1 << maze->n_keys) - 1;
}

/* Lowers the steps left with the keys @held, wherever fetching @key next is shorter. */
static void
consider_key (LabWay *way, const LabMaze *maze, int held, int key, const gint16 *to_key)
{
  int onward = way->steps[held | 1 << key][maze->pickups[key].cell];

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    way->steps[held][cell] = (gint16) MIN (way->steps[held][cell], to_key[cell] + onward);
}

static void
measure (LabWay *way, const LabMaze *maze)
{
  GkGrid locked = lab_maze_hero_grid (maze, FALSE);
  GkGrid unlocked = lab_maze_hero_grid (maze, TRUE);
  gint16 to_key[LAB_MAX_KEYS][LAB_N_CELLS];

  gk_grid_measure_to (&unlocked, maze->exit, way->steps[all_keys (maze)]);
  for (int key = 0; key < maze->n_keys; key++)
    gk_grid_measure_to (&locked, maze->pickups[key].cell, to_key[key]);

  for (int held = all_keys (maze) - 1; held >= 0; held--)
    {
      for (int cell = 0; cell < LAB_N_CELLS; cell++)
        way->steps[held][cell] = GK_UNREACHABLE;
      for (int key = 0; key < maze->n_keys; key++)
        if ((held >> key & 1) == 0)
          consider_key (way, maze, held, key, to_key[key]);
    }
}

static GkDirection
choose_step (const LabWay *way, const LabMaze *maze, int held, int cell, GkDirection heading)
{
  GkGrid grid = lab_maze_hero_grid (maze, held == all_keys (maze));

  return gk_grid_descend (&grid, way->steps[held], cell, heading);
}

LabWay *
lab_way_new (const LabMaze *maze)
{
  LabWay *way = g_new0 (LabWay, 1);
  GkDirection heading = GK_RIGHT;
  int cell = maze->start;
  int held = 0;

  measure (way, maze);
  while (heading != GK_NOWHERE && way->length < LAB_MAX_WAY)
    {
      int pickup = lab_maze_find_pickup (maze, cell);

      if (pickup >= 0 && pickup < maze->n_keys)
        held |= 1 << pickup;
      way->cells[way->length++] = cell;
      heading = choose_step (way, maze, held, cell, heading);
      cell = lab_maze_get_landing (maze, lab_beside (cell, heading));
    }
  return way;
}

int
lab_way_get_steps_left (const LabWay *way, const LabMaze *maze, const LabWorld *world)
{
  return way->steps[lab_world_get_keys (world, maze)][world->hero.cell];
}

GkInput
lab_way_follow (const LabWay *way, const LabMaze *maze, const LabWorld *world)
{
  if (world->hero.duration > 0)
    return (GkInput) { 0 };
  return (GkInput) { .pressed = choose_step (way, maze, lab_world_get_keys (world, maze),
                                             world->hero.cell, world->hero.heading) };
}

static gboolean
is_in_danger (const LabWorld *world, const LabMaze *maze)
{
  const gint16 *to_hero = lab_maze_enemy_steps (maze, lab_mover_get_nearest_cell (&world->hero));
  LabPoint hero = lab_mover_get_position (&world->hero);

  for (int i = 0; i < maze->n_posts; i++)
    {
      const LabEnemy *enemy = &world->enemies[i];

      if (enemy->mood == LAB_HUNTING && !enemy->lured)
        return TRUE;
      if (lab_gap (hero, lab_mover_get_position (&enemy->mover)) <= CLOSE_UNITS &&
          to_hero[lab_mover_get_nearest_cell (&enemy->mover)] <= 2)
        return TRUE;
    }
  return FALSE;
}

gboolean
lab_way_is_threatened (const LabWay *way, const LabMaze *maze)
{
  int limit = way->length * (LAB_HERO_TICKS_PER_CELL + LAB_GATE_CYCLE_TICKS);
  LabWorld world;

  lab_world_init (&world, maze);
  while (world.tick < limit && !lab_world_has_escaped (&world, maze))
    {
      GkInput input = lab_way_follow (way, maze, &world);

      lab_world_step (&world, maze, &input, NULL);
      if (is_in_danger (&world, maze))
        return TRUE;
    }
  return FALSE;
}
