#include "games/labyrinth/rules/hunts.h"

#define ALARM_STEPS 2
#define FLEE_STEPS 7
#define AMBUSH_LEAD_STEPS 5
#define FLANK_STEPS 3
#define FLANK_DETOUR_STEPS 8
#define MAX_BLIND_STEPS 3
/* A mirror copies a step only if it can set off this soon after the hero. */
#define MIRROR_LAG_TICKS 3

gboolean
lab_is_within (const LabAiContext *ai, int cell, int steps)
{
  return lab_cell_distance (ai->cell, cell) <= steps &&
         lab_maze_enemy_steps (ai->maze, cell)[ai->cell] <= steps;
}

int
lab_get_range (const LabAiContext *ai)
{
  return ai->kind->range + (ai->world->alarm ? ALARM_STEPS : 0);
}

static GkDirection
drift_toward (const LabMaze *maze, int cell, int goal)
{
  GkDirection direction = lab_direction_between (cell, goal);

  return lab_maze_is_inside (maze, lab_neighbour (cell, direction)) ? direction : GK_NOWHERE;
}

GkDirection
lab_step_toward (const LabAiContext *ai, int goal)
{
  GkGrid grid = lab_maze_enemy_grid (ai->maze);

  if (ai->cell == goal)
    return GK_NOWHERE;
  if (ai->kind->drifts)
    return drift_toward (ai->maze, ai->cell, goal);
  return gk_grid_step_toward_goal (&grid, lab_maze_enemy_steps (ai->maze, goal), ai->cell,
                                   ai->enemy->mover.heading);
}

static int
measure_from_hero (const LabAiContext *ai, int cell)
{
  return ai->kind->drifts ? lab_cell_distance (cell, ai->hero)
                          : lab_maze_enemy_steps (ai->maze, ai->hero)[cell];
}

/* One that drifts makes for open floor, where it can be caught. */
GkDirection
lab_step_away (const LabAiContext *ai)
{
  gboolean is_in_wall = !lab_maze_is_ground (ai->maze, ai->cell);
  int furthest = is_in_wall ? -1 : measure_from_hero (ai, ai->cell);
  GkDirection best = GK_NOWHERE;

  if (furthest > FLEE_STEPS)
    return GK_NOWHERE;
  for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
    {
      int next = lab_neighbour (ai->cell, direction);

      if (lab_maze_is_ground (ai->maze, next) && measure_from_hero (ai, next) > furthest)
        {
          best = direction;
          furthest = measure_from_hero (ai, next);
        }
    }
  return best;
}

int
lab_notice_through_walls (const LabAiContext *ai)
{
  return lab_cell_distance (ai->cell, ai->hero) <= lab_get_range (ai) ? ai->hero : GK_NO_CELL;
}

int
lab_notice_nearby (const LabAiContext *ai)
{
  return lab_is_within (ai, ai->hero, lab_get_range (ai)) ? ai->hero : GK_NO_CELL;
}

int
lab_notice_in_line (const LabAiContext *ai)
{
  int distance = lab_cell_distance (ai->cell, ai->hero);

  if (lab_x (ai->cell) != lab_x (ai->hero) && lab_y (ai->cell) != lab_y (ai->hero))
    return GK_NO_CELL;
  return distance > 0 && distance <= lab_get_range (ai) && lab_is_within (ai, ai->hero, distance)
           ? ai->hero
           : GK_NO_CELL;
}

/* Returns @heading if that direction is open, or else an open direction to one side, or
 * GK_NOWHERE. */
static GkDirection
follow_corridor (const LabMaze *maze, int cell, GkDirection heading)
{
  static const int turns[] = { 0, 1, 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    if (lab_maze_is_ground (maze, lab_neighbour (cell, gk_direction_turn (heading, turns[i]))))
      return gk_direction_turn (heading, turns[i]);
  return GK_NOWHERE;
}

int
lab_notice_ahead_of_hero (const LabAiContext *ai)
{
  GkDirection heading = ai->world->hero.heading;
  int cell = lab_notice_nearby (ai);

  if (cell == GK_NO_CELL)
    return GK_NO_CELL;

  for (int i = 0; i < AMBUSH_LEAD_STEPS && heading != GK_NOWHERE; i++)
    {
      heading = follow_corridor (ai->maze, cell, heading);
      cell = lab_neighbour (cell, heading);
    }
  return cell;
}

GkDirection
lab_go_to_target (const LabAiContext *ai)
{
  return lab_step_toward (ai, ai->enemy->target);
}

/* Runs to where it last saw the hero, and gives up if it can't see the hero from there. */
GkDirection
lab_chase_on_sight (const LabAiContext *ai)
{
  if (lab_notice_in_line (ai) != GK_NO_CELL || lab_is_within (ai, ai->hero, 2))
    ai->enemy->target = ai->hero;
  return lab_go_to_target (ai);
}

GkDirection
lab_follow_hero (const LabAiContext *ai)
{
  if (!lab_is_within (ai, ai->hero, 2 * LAB_NOTICE_STEPS))
    return GK_NOWHERE;
  ai->enemy->target = ai->hero;
  return lab_go_to_target (ai);
}

/* Whether @cell is beside or beyond the hero, as seen from where the hunt began. */
static gboolean
is_on_flank (const LabAiContext *ai, int cell)
{
  GkDirection aim = ai->enemy->aim;

  return (lab_x (cell) - lab_x (ai->hero)) * gk_direction_dx (aim) +
           (lab_y (cell) - lab_y (ai->hero)) * gk_direction_dy (aim) >=
         0;
}

/* A GkGrid step that avoids the cells near the hero on the side that the flanker came from. */
static int
step_on_flank (gconstpointer data, int cell, GkDirection direction)
{
  const LabAiContext *ai = data;
  int next = lab_neighbour (cell, direction);

  if (!lab_maze_is_ground (ai->maze, next) ||
      lab_cell_distance (next, ai->hero) > LAB_NOTICE_STEPS + FLANK_STEPS)
    return GK_NO_CELL;
  return lab_cell_distance (next, ai->hero) >= FLANK_STEPS || is_on_flank (ai, next) ? next
                                                                                     : GK_NO_CELL;
}

/* Approaches the hero from the side, or directly if there is no short path round. */
GkDirection
lab_circle_round (const LabAiContext *ai)
{
  GkGrid grid = { LAB_N_CELLS, step_on_flank, ai };
  gint16 steps[LAB_N_CELLS];

  if (lab_maze_is_solid (ai->maze, ai->hero))
    return GK_NOWHERE;
  gk_grid_measure_from (&grid, ai->hero, steps);
  if (steps[ai->cell] > lab_maze_enemy_steps (ai->maze, ai->hero)[ai->cell] + FLANK_DETOUR_STEPS ||
      steps[ai->cell] == GK_UNREACHABLE)
    return lab_follow_hero (ai);
  return gk_grid_step_toward_goal (&grid, steps, ai->cell, ai->enemy->mover.heading);
}

GkDirection
lab_rush (const LabAiContext *ai)
{
  GkDirection aim = ai->enemy->aim;

  return lab_maze_is_ground (ai->maze, lab_neighbour (ai->cell, aim)) ? aim : GK_NOWHERE;
}

GkDirection
lab_drift_after_hero (const LabAiContext *ai)
{
  return lab_cell_distance (ai->cell, ai->hero) <= 2 * lab_get_range (ai)
           ? lab_step_toward (ai, ai->hero)
           : GK_NOWHERE;
}

/* Up and down as the hero goes, and left for right. */
GkDirection
lab_mirror_hero (const LabAiContext *ai)
{
  const LabMover *hero = &ai->world->hero;
  GkDirection direction =
    gk_direction_dx (hero->heading) != 0 ? gk_direction_opposite (hero->heading) : hero->heading;

  return hero->duration > 0 && hero->progress <= MIRROR_LAG_TICKS &&
             lab_maze_is_ground (ai->maze, lab_neighbour (ai->cell, direction))
           ? direction
           : GK_NOWHERE;
}

/* Runs to where it last saw the hero, and if it can't see them from there, straight on. */
GkDirection
lab_blunder_on (const LabAiContext *ai)
{
  LabEnemy *enemy = ai->enemy;

  if (lab_notice_in_line (ai) != GK_NO_CELL)
    {
      enemy->target = ai->hero;
      enemy->blind_steps = 0;
    }
  if (enemy->blind_steps == 0 && ai->cell != enemy->target)
    return lab_go_to_target (ai);
  enemy->aim = enemy->mover.heading;
  return enemy->blind_steps++ < MAX_BLIND_STEPS ? lab_rush (ai) : GK_NOWHERE;
}

int
lab_notice_gem (const LabAiContext *ai)
{
  const gint16 *steps = lab_maze_enemy_steps (ai->maze, ai->cell);
  int nearest = GK_NO_CELL;

  if (lab_notice_through_walls (ai) == GK_NO_CELL)
    return GK_NO_CELL;
  for (int i = 0; i < ai->maze->n_pickups; i++)
    {
      const LabPickup *pickup = &ai->maze->pickups[i];

      if (lab_item_is_jewel (pickup->item) && pickup->item != LAB_ITEM_CHEST &&
          lab_world_has_lying (ai->world, ai->maze, i) &&
          steps[pickup->cell] < (nearest != GK_NO_CELL ? steps[nearest] : GK_UNREACHABLE))
        nearest = pickup->cell;
    }
  return nearest;
}
