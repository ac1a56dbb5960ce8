#include "games/labyrinth/rules/step.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/rules/hero.h"
#include "games/labyrinth/rules/pickups.h"

/* A catch is made from further away than a hit, so that what looks like one is. */
#define CATCH_UNITS 200

void
lab_world_init (LabWorld *world, const LabMaze *maze)
{
  g_return_if_fail (world != NULL);
  g_return_if_fail (maze != NULL);

  *world = (LabWorld) { .hero = { .cell = maze->start, .heading = GK_RIGHT } };
  for (int i = 0; i < maze->n_enemies; i++)
    lab_enemy_init (world, maze, i);
}

static void
hit (LabWorld *world, int kind, GArray *events)
{
  world->safe_ticks = LAB_SAFE_TICKS;
  if (!lab_world_has_perk (world, LAB_PERK_PURSE))
    world->streak = 0;
  lab_lower_multiplier (world);
  lab_emit (events, LAB_EVENT_HIT, lab_mover_get_position (&world->hero), kind);
}

/* The hero and an enemy get less than LAB_TOUCH_UNITS closer in a tick, so they can't pass through
 * each other between two checks. */
static void
meet_enemies (LabWorld *world, const LabMaze *maze, GArray *events)
{
  LabPoint hero = lab_mover_get_position (&world->hero);

  for (int i = 0; i < maze->n_enemies; i++)
    {
      const LabEnemy *enemy = &world->enemies[i];
      int distance = lab_point_distance (hero, lab_mover_get_position (&enemy->mover));

      if (enemy->state == LAB_FLEEING && distance < CATCH_UNITS)
        lab_catch (world, maze, i, events);
      else if (world->safe_ticks == 0 &&
               (distance < LAB_TOUCH_UNITS ||
                lab_enemy_trail_touches (enemy, LAB_TRAIL_CELLS - 1, hero)) &&
               lab_enemy_is_harmful (world, maze, i))
        {
          lab_enemy_end_hunt (world, maze, i);
          hit (world, maze->placements[i].kind, events);
        }
    }
}

static void
spread_gloom (LabWorld *world, const LabMaze *maze, GArray *events)
{
  int cell = lab_mover_get_nearest_cell (&world->hero);

  world->gloom_ticks++;
  if (world->safe_ticks > 0 || lab_world_get_ticks_to_gloom (world, maze, cell) > 0)
    return;
  lab_world_push_gloom_back (world, maze, cell);
  hit (world, LAB_GLOOM, events);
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
  count_down (&world->fright_ticks);
  count_down (&world->dash_ticks);
  if (world->streak_ticks == 1)
    lab_lower_multiplier (world);
  else
    count_down (&world->streak_ticks);

  lab_hero_step (world, maze, input, events);
  for (int i = 0; i < maze->n_enemies; i++)
    lab_enemy_step (world, maze, i, events);
  if (!lab_world_has_escaped (world, maze))
    meet_enemies (world, maze, events);
  if (maze->goal == LAB_GOAL_GLOOM)
    spread_gloom (world, maze, events);
  world->tick++;
}
