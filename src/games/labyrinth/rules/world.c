#include "games/labyrinth/rules/world.h"

#include "games/labyrinth/content/tables.h"
#include "games/labyrinth/rules/enemies.h"

/* If a turn is pressed this soon after passing a junction, the hero goes back and takes it. */
#define LATE_TURN_TICKS 4

/* Enemies check for noise only at cell centres, so a noise must last as long as the slowest
 * step. */
#define NOISE_TICKS 45

void
lab_world_init (LabWorld *world, const LabMaze *maze)
{
  g_return_if_fail (world != NULL);
  g_return_if_fail (maze != NULL);

  *world = (LabWorld) { .hero = { .cell = maze->start, .heading = GK_RIGHT } };
  for (int i = 0; i < maze->n_enemies; i++)
    lab_enemy_init (&world->enemies[i], &maze->placements[i], maze);
}

gboolean
lab_world_has_taken (const LabWorld *world, int pickup)
{
  return (world->taken >> pickup & 1) != 0;
}

int
lab_world_get_keys (const LabWorld *world, const LabMaze *maze)
{
  return (int) (world->taken & ((1U << maze->n_keys) - 1));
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
lab_world_lets_pass (const LabWorld *world, const LabMaze *maze, int cell, GkDirection direction)
{
  int next = lab_neighbour (cell, direction);

  if (!lab_maze_lets_pass (maze, cell, direction, lab_world_is_unlocked (world, maze)))
    return FALSE;
  return maze->tiles[next] != LAB_GATE ||
         lab_world_get_gate_phase (world, next) < LAB_GATE_OPEN_TICKS;
}

static void
make_noise (LabWorld *world, int cell, GArray *events)
{
  world->noise = (LabSound) { cell, NOISE_TICKS };
  lab_emit (events, LAB_EVENT_NOISE, lab_centre (cell), 0);
}

static gboolean
missed_turn (const LabWorld *world, const LabMaze *maze, GkDirection turn)
{
  const LabMover *hero = &world->hero;

  return turn != hero->heading && hero->progress <= LATE_TURN_TICKS &&
         lab_world_lets_pass (world, maze, hero->cell, turn) &&
         !lab_world_lets_pass (world, maze, lab_neighbour (hero->cell, hero->heading), turn);
}

/* Between two cells the hero can only turn back. */
static void
steer_between_cells (LabWorld *world, const LabMaze *maze, GkDirection pressed)
{
  LabMover *hero = &world->hero;
  GkDirection back = gk_direction_opposite (hero->heading);
  int ahead = lab_neighbour (hero->cell, hero->heading);

  if (pressed != back && !missed_turn (world, maze, pressed))
    return;
  if (!lab_world_lets_pass (world, maze, ahead, back))
    return;

  *hero = (LabMover) { ahead, back, hero->duration - hero->progress, hero->duration };
  if (pressed == back)
    world->buffered_press = GK_NOWHERE;
}

static void
bump (LabWorld *world, const LabMaze *maze, GkDirection direction, GArray *events)
{
  int cell = lab_neighbour (world->hero.cell, direction);

  world->hero.heading = direction;
  if (lab_maze_lets_pass (maze, world->hero.cell, direction, TRUE) &&
      (maze->tiles[cell] == LAB_EXIT || maze->tiles[cell] == LAB_LOCK))
    lab_emit (events, LAB_EVENT_LOCKED, lab_centre (cell), 0);
}

static void
steer_at_centre (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events)
{
  /* With opposite keys held, using the older one would make the hero bounce back and forth at a
   * wall. */
  gboolean opposed = input->held_before == gk_direction_opposite (input->held);
  const GkDirection choices[] = { world->buffered_press, input->held,
                                  opposed ? GK_NOWHERE : input->held_before };

  world->buffered_press = GK_NOWHERE;
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    if (lab_world_lets_pass (world, maze, world->hero.cell, choices[i]))
      {
        lab_mover_start_step (&world->hero, choices[i], LAB_HERO_TICKS_PER_CELL);
        return;
      }

  if (choices[0] != GK_NOWHERE)
    bump (world, maze, choices[0], events);
}

static void
arrive (LabWorld *world, const LabMaze *maze, GArray *events)
{
  int cell = world->hero.cell;

  if (maze->tiles[cell] == LAB_NOISY)
    make_noise (world, cell, events);
  else if (maze->tiles[cell] == LAB_EXIT)
    lab_emit (events, LAB_EVENT_ESCAPED, lab_centre (cell), 0);
  else if (maze->tiles[cell] == LAB_TELEPORTER)
    {
      world->hero.cell = lab_maze_get_landing (maze, cell);
      lab_emit (events, LAB_EVENT_TELEPORTED, lab_centre (cell), 0);
      lab_emit (events, LAB_EVENT_TELEPORTED, lab_centre (world->hero.cell), 0);
    }
}

static void
take_pickup (LabWorld *world, const LabMaze *maze, GArray *events)
{
  int cell = lab_mover_get_nearest_cell (&world->hero);
  int pickup = lab_maze_find_pickup (maze, cell);
  int item;

  if (pickup < 0 || lab_world_has_taken (world, pickup))
    return;

  item = maze->pickups[pickup].item;
  world->taken |= G_GUINT64_CONSTANT (1) << pickup;
  world->decoys += item == LAB_ITEM_DECOY;
  lab_emit (events, LAB_EVENT_PICKUP, lab_centre (cell), item);
  if (item != LAB_ITEM_KEY)
    return;

  make_noise (world, cell, events);
  if (lab_world_is_unlocked (world, maze))
    lab_emit (events, LAB_EVENT_UNLOCKED, lab_centre (maze->exit), 0);
}

static void
drop_decoy (LabWorld *world, const LabMaze *maze)
{
  int cell = lab_mover_get_nearest_cell (&world->hero);

  if (world->decoys == 0 || world->decoy.ticks_left > 0 || !lab_maze_is_ground (maze, cell))
    return;
  world->decoys--;
  world->decoy = (LabSound) { cell, LAB_DECOY_TICKS };
}

static void
step_hero (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events)
{
  if (input->pressed != GK_NOWHERE)
    world->buffered_press = input->pressed;

  if (world->hero.duration == 0)
    steer_at_centre (world, maze, input, events);
  else if (input->pressed != GK_NOWHERE)
    steer_between_cells (world, maze, input->pressed);

  if (lab_mover_advance (&world->hero))
    arrive (world, maze, events);
  take_pickup (world, maze, events);
  if (input->action)
    drop_decoy (world, maze);
}

/* The hero and an enemy get less than LAB_TOUCH_UNITS closer in a tick, so they can't pass through
 * each other between two checks. */
static void
check_collisions (LabWorld *world, const LabMaze *maze, GArray *events)
{
  LabPoint hero = lab_mover_get_position (&world->hero);

  for (int i = 0; i < maze->n_enemies && world->safe_ticks == 0; i++)
    if (lab_point_distance (hero, lab_mover_get_position (&world->enemies[i].mover)) <
        LAB_TOUCH_UNITS)
      {
        world->safe_ticks = LAB_SAFE_TICKS;
        lab_enemy_end_hunt (&world->enemies[i], &maze->placements[i]);
        lab_emit (events, LAB_EVENT_HIT, hero, maze->placements[i].kind);
      }
}

static void
count_down (int *ticks)
{
  *ticks = MAX (*ticks - 1, 0);
}

void
lab_world_step (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events)
{
  count_down (&world->safe_ticks);
  count_down (&world->noise.ticks_left);
  count_down (&world->decoy.ticks_left);

  step_hero (world, maze, input, events);
  for (int i = 0; i < maze->n_enemies; i++)
    lab_enemy_step (&world->enemies[i], &maze->placements[i], world, maze, events);
  check_collisions (world, maze, events);
  world->tick++;
}
