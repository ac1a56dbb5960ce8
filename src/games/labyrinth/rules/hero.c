#include "games/labyrinth/rules/hero.h"

#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/rules/pickups.h"

/* If a turn is pressed this soon after passing a junction, the hero goes back and takes it. */
#define LATE_TURN_TICKS 4

#define DASH_TICKS 36
#define DASH_TICKS_PER_CELL 7
#define MAGNET_CELLS 2

gboolean
lab_hero_is_dashing (const LabWorld *world)
{
  return world->dash_ticks > lab_world_get_full_dash_ticks (world) - DASH_TICKS;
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
        lab_mover_start_step (&world->hero, choices[i],
                              lab_hero_is_dashing (world) ? DASH_TICKS_PER_CELL
                                                          : LAB_HERO_TICKS_PER_CELL);
        return;
      }

  if (choices[0] != GK_NOWHERE)
    bump (world, maze, choices[0], events);
}

static void
arrive (LabWorld *world, const LabMaze *maze, GArray *events)
{
  int cell = world->hero.cell;

  if (lab_world_is_loud (world, maze, cell))
    lab_make_noise (world, cell, events);
  else if (maze->tiles[cell] == LAB_EXIT)
    lab_emit (events, LAB_EVENT_ESCAPED, lab_centre (cell), 0);
  else if (maze->tiles[cell] == LAB_TELEPORTER)
    {
      world->departure = cell;
      world->hero.cell = lab_maze_get_landing (maze, cell);
      lab_emit (events, LAB_EVENT_TELEPORTED, lab_centre (cell), 0);
      lab_emit (events, LAB_EVENT_TELEPORTED, lab_centre (world->hero.cell), 0);
    }
}

static void
take_pickups (LabWorld *world, const LabMaze *maze, GArray *events)
{
  int cell = lab_mover_get_nearest_cell (&world->hero);
  int here = lab_maze_find_pickup (maze, cell);

  if (here >= 0 && lab_world_has_lying (world, maze, here))
    lab_take_pickup (world, maze, here, cell, events);
  for (int i = 0; i < maze->n_pickups && lab_world_has_perk (world, LAB_PERK_MAGNET); i++)
    if (maze->pickups[i].item == LAB_ITEM_COIN && !lab_world_has_taken (world, i) &&
        lab_cell_distance (cell, maze->pickups[i].cell) <= MAGNET_CELLS)
      lab_take_pickup (world, maze, i, maze->pickups[i].cell, events);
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
dash (LabWorld *world, GArray *events)
{
  if (!lab_world_has_perk (world, LAB_PERK_DASH) || world->dash_ticks > 0)
    return;
  world->dash_ticks = lab_world_get_full_dash_ticks (world);
  lab_emit (events, LAB_EVENT_DASHED, lab_mover_get_position (&world->hero), 0);
}

void
lab_hero_step (LabWorld *world, const LabMaze *maze, const GkInput *input, GArray *events)
{
  world->departure = 0;
  if (input->command == LAB_COMMAND_DASH)
    dash (world, events);
  if (input->pressed != GK_NOWHERE)
    world->buffered_press = input->pressed;

  if (world->hero.duration == 0)
    steer_at_centre (world, maze, input, events);
  else if (input->pressed != GK_NOWHERE)
    steer_between_cells (world, maze, input->pressed);

  if (lab_mover_advance (&world->hero))
    arrive (world, maze, events);
  take_pickups (world, maze, events);
  if (input->action)
    drop_decoy (world, maze);
}
