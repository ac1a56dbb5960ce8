#include "games/labyrinth/rules/world.h"

#define STREAK_TICKS (5 * LAB_TICK_HZ / 2)
#define HOURGLASS_TICKS (3 * LAB_TICK_HZ / 2)
#define FRIGHT_TICKS (6 * LAB_TICK_HZ)
#define CHARM_TICKS (3 * LAB_TICK_HZ)
#define LAMP_CELLS 4
#define LARGE_LAMP_CELLS 6

#define GLOOM_DELAY_TICKS (5 * LAB_TICK_HZ / 2)
#define GLOOM_TICKS_PER_CELL 22
#define GLOOM_RETREAT_CELLS 15
/* It stops this many steps short of the door. */
#define GLOOM_DOOR_STEPS 3

static gboolean
is_trap (const LabMaze *maze, int pickup)
{
  return maze->goal == LAB_GOAL_KEEPER && pickup >= 0 && pickup < maze->n_keys;
}

gboolean
lab_world_has_lying (const LabWorld *world, const LabMaze *maze, int pickup)
{
  if (lab_world_has_taken (world, pickup) || is_trap (maze, pickup))
    return FALSE;
  for (int i = 0; i < maze->n_enemies; i++)
    if (world->enemies[i].loot == pickup + 1)
      return FALSE;
  return TRUE;
}

gboolean
lab_world_has_trap (const LabWorld *world, const LabMaze *maze, int cell)
{
  int pickup = lab_maze_find_pickup (maze, cell);

  return is_trap (maze, pickup) && !lab_world_has_taken (world, pickup);
}

int
lab_world_get_keys (const LabWorld *world, const LabMaze *maze)
{
  return (int) (world->taken[0] & ((1U << maze->n_keys) - 1));
}

gboolean
lab_world_is_unlocked (const LabWorld *world, const LabMaze *maze)
{
  return lab_world_get_keys (world, maze) == (1 << maze->n_keys) - 1;
}

gboolean
lab_world_has_escaped (const LabWorld *world, const LabMaze *maze)
{
  return world->hero.cell == maze->exit && world->hero.duration == 0;
}

int
lab_world_get_gate_phase (const LabWorld *world, int cell)
{
  int offset = (lab_x (cell) / 2 + lab_y (cell) / 2) % 2 * LAB_GATE_OPEN_TICKS;

  return (world->tick + offset) % LAB_GATE_CYCLE_TICKS;
}

gboolean
lab_world_is_gate_broken (const LabWorld *world, const LabMaze *maze, int cell)
{
  return is_trap (maze, lab_maze_find_pickup (maze, cell)) &&
         !lab_world_has_trap (world, maze, cell);
}

gboolean
lab_world_is_gate_shut (const LabWorld *world, const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_GATE &&
         lab_world_get_gate_phase (world, cell) >= LAB_GATE_OPEN_TICKS &&
         !lab_world_is_gate_broken (world, maze, cell);
}

/* A keeper's rotten boards creak under any shoes. */
gboolean
lab_world_is_loud (const LabWorld *world, const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_NOISY &&
         (!lab_world_has_perk (world, LAB_PERK_SHOES) || lab_world_has_trap (world, maze, cell));
}

gboolean
lab_world_opens (const LabWorld *world, const LabMaze *maze, int cell)
{
  return lab_world_is_unlocked (world, maze) ||
         (maze->tiles[cell] == LAB_LOCK && lab_world_has_perk (world, LAB_PERK_LOCKPICKS));
}

gboolean
lab_world_lets_pass (const LabWorld *world, const LabMaze *maze, int cell, GkDirection direction)
{
  int next = lab_neighbour (cell, direction);

  return !lab_maze_is_solid (maze, cell) &&
         lab_maze_lets_pass (maze, cell, direction, lab_world_opens (world, maze, next)) &&
         !lab_world_is_gate_shut (world, maze, next);
}

int
lab_world_get_multiplier (const LabWorld *world)
{
  return 1 + world->streak / LAB_TREASURES_PER_MULTIPLE;
}

int
lab_world_get_full_streak_ticks (const LabWorld *world)
{
  return gk_add_percent (STREAK_TICKS, lab_twist (world->twist)->streak_ticks_percent) +
         HOURGLASS_TICKS * lab_world_has_perk (world, LAB_PERK_HOURGLASS);
}

int
lab_world_get_full_fright_ticks (const LabWorld *world)
{
  return FRIGHT_TICKS + CHARM_TICKS * lab_world_has_perk (world, LAB_PERK_CHARM);
}

int
lab_world_get_full_dash_ticks (const LabWorld *world)
{
  return gk_add_percent (LAB_DASH_CYCLE_TICKS, lab_twist (world->twist)->dash_ticks_percent);
}

int
lab_world_get_lamp_cells (const LabWorld *world)
{
  return lab_world_has_perk (world, LAB_PERK_LAMP) ? LARGE_LAMP_CELLS : LAMP_CELLS;
}

/* The gloom spreads along the corridors, so it comes to a cell in proportion to its distance from
 * the start. */
int
lab_world_get_ticks_to_gloom (const LabWorld *world, const LabMaze *maze, int cell)
{
  int steps;

  if (maze->goal != LAB_GOAL_GLOOM)
    return G_MAXINT;
  steps = lab_maze_enemy_steps (maze, maze->start)[cell];
  if (steps == GK_UNREACHABLE ||
      lab_maze_enemy_steps (maze, lab_neighbour (maze->exit, GK_DOWN))[cell] < GLOOM_DOOR_STEPS)
    return G_MAXINT;
  return GLOOM_DELAY_TICKS + steps * GLOOM_TICKS_PER_CELL - world->gloom_ticks;
}

void
lab_world_push_gloom_back (LabWorld *world, const LabMaze *maze, int cell)
{
  world->gloom_ticks = MAX (world->gloom_ticks + lab_world_get_ticks_to_gloom (world, maze, cell) -
                              GLOOM_RETREAT_CELLS * GLOOM_TICKS_PER_CELL,
                            0);
}
