#include "games/labyrinth/rules/pickups.h"

#include "games/labyrinth/rules/enemy-ai.h"

/* Enemies check for noise only at cell centres, so a noise must last as long as the slowest
 * step. */
#define NOISE_TICKS 45

#define MAX_CATCH_DOUBLINGS 4

void
lab_make_noise (LabWorld *world, int cell, GArray *events)
{
  world->noise = (LabSound) { cell, NOISE_TICKS };
  lab_emit (events, LAB_EVENT_NOISE, lab_centre (cell), 0);
}

static void
extend_streak (LabWorld *world, GArray *events)
{
  int before = lab_world_get_multiplier (world);

  world->streak =
    MIN (world->streak + 1 + lab_twist (world->twist)->streak_per_treasure, LAB_MAX_STREAK);
  world->streak_ticks = lab_world_get_full_streak_ticks (world);
  if (lab_world_get_multiplier (world) > before)
    lab_emit (events, LAB_EVENT_MULTIPLIED, lab_mover_get_position (&world->hero), before + 1);
}

void
lab_lower_multiplier (LabWorld *world)
{
  world->streak = MAX (lab_world_get_multiplier (world) - 2, 0) * LAB_TREASURES_PER_MULTIPLE;
  world->streak_ticks = world->streak > 0 ? lab_world_get_full_streak_ticks (world) : 0;
}

static void
sound_alarm (LabWorld *world, const LabMaze *maze, int cell, GArray *events)
{
  world->alarm = TRUE;
  lab_emit (events, LAB_EVENT_ALARM, lab_centre (cell), 0);
  for (int i = 0; i < maze->n_enemies; i++)
    lab_enemy_wake (world, maze, i);
}

static void
frighten (LabWorld *world, const LabMaze *maze)
{
  world->fright_ticks = lab_world_get_full_fright_ticks (world);
  world->catches = 0;
  for (int i = 0; i < maze->n_enemies; i++)
    lab_enemy_frighten (world, maze, i);
}

/* The crown is a prize, and is not multiplied. */
static int
get_points (const LabWorld *world, LabItem item)
{
  int points = gk_content_get (&lab_items, item)->points;

  return item == LAB_ITEM_CROWN ? points
                                : points * lab_world_get_multiplier (world) * (1 + world->alarm);
}

static gboolean
is_frightening_gem (const LabWorld *world, LabItem item)
{
  return lab_twist (world->twist)->gems_frighten && lab_item_is_jewel (item) &&
         item != LAB_ITEM_CHEST;
}

void
lab_take_pickup (LabWorld *world, const LabMaze *maze, int pickup, int cell, GArray *events)
{
  LabItem item = maze->pickups[pickup].item;
  int points = get_points (world, item);

  lab_world_mark_taken (world, pickup);
  lab_emit_points (events, LAB_EVENT_PICKUP, lab_centre (cell), (int) item, points);
  if (points > 0)
    extend_streak (world, events);

  if (item == LAB_ITEM_DECOY)
    world->decoys++;
  else if (item == LAB_ITEM_MOONSTONE || is_frightening_gem (world, item))
    frighten (world, maze);
  else if (item == LAB_ITEM_CHEST || item == LAB_ITEM_CROWN)
    sound_alarm (world, maze, cell, events);
  else if (item == LAB_ITEM_KEY || item == LAB_ITEM_INGOT)
    lab_make_noise (world, cell, events);

  if (pickup < maze->n_keys && lab_world_is_unlocked (world, maze))
    lab_emit (events, LAB_EVENT_UNLOCKED, lab_centre (maze->exit), 0);
}

void
lab_catch (LabWorld *world, const LabMaze *maze, int index, GArray *events)
{
  const LabEnemy *enemy = &world->enemies[index];
  int doublings = world->fright_ticks > 0 ? MIN (world->catches, MAX_CATCH_DOUBLINGS) : 0;

  lab_emit_points (events, LAB_EVENT_CAUGHT, lab_mover_get_position (&enemy->mover),
                   maze->placements[index].kind,
                   gk_content_get (&lab_scoring, LAB_SCORE_CATCHES)->points << doublings);
  world->catches = doublings + 1;
  extend_streak (world, events);
  if (enemy->loot > 0)
    lab_take_pickup (world, maze, enemy->loot - 1, enemy->mover.cell, events);
  lab_enemy_catch (world, maze, index);
}
