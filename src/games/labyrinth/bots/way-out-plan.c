#include "games/labyrinth/bots/way-out-plan.h"

#include "games/labyrinth/generate/beam.h"
#include "games/labyrinth/rules/enemy-ai.h"

#define BEAM_WIDTH 12
/* It keeps to a plan that still looks safe until so few moves are left, so that it does not dither.
 */
#define MIN_PLAN_MOVES 7

/* It would rather be a step further from its goal than a third of a cell inside this distance from
 * an enemy. */
#define WARY_CELLS 4
#define WARINESS 3

/* The margins that a plan may have, in ticks, from the best. The last is 83 ms. */
static const int margins[] = { 15, 10, 5 };

/* Its goal is the nearest key that it knows the way to, or else the door. */
static void
measure_to_goal (const LabBelief *belief, gint16 *to_goal)
{
  const LabMaze *maze = &belief->maze;
  const LabWorld *world = &belief->world;
  GkGrid grid = lab_maze_hero_grid (maze, lab_world_is_unlocked (world, maze));
  int goal = maze->exit, least = GK_UNREACHABLE;
  gint16 steps[LAB_N_CELLS];

  gk_grid_measure_from (&grid, world->hero.cell, steps);
  for (int i = 0; i < maze->n_keys; i++)
    if (lab_world_has_lying (world, maze, i) && steps[maze->pickups[i].cell] < least)
      {
        goal = maze->pickups[i].cell;
        least = steps[goal];
      }
  if (steps[goal] == GK_UNREACHABLE)
    memset (to_goal, 0, LAB_N_CELLS * sizeof *to_goal);
  else
    gk_grid_measure_to (&grid, goal, to_goal);
}

int
lab_measure_room (const LabWorld *world, const LabMaze *maze, int limit)
{
  LabPoint hero = lab_mover_get_position (&world->hero);

  for (int i = 0; i < maze->n_enemies; i++)
    if (lab_enemy_is_harmful (world, maze, i))
      limit =
        MIN (limit, lab_point_distance (hero, lab_mover_get_position (&world->enemies[i].mover)));
  return limit;
}

static int
rate (const LabWorld *world, const LabMaze *maze, gconstpointer data)
{
  const gint16 *to_goal = data;

  return MIN (to_goal[world->hero.cell], LAB_N_CELLS) -
         WARINESS * lab_measure_room (world, maze, WARY_CELLS * LAB_CELL_UNITS) / LAB_CELL_UNITS;
}

gboolean
lab_escape_holds (const LabEscape *self, const LabBelief *belief)
{
  const LabMaze *maze = &belief->maze;
  LabTrace trace;

  if (self->n_moves < MIN_PLAN_MOVES)
    return FALSE;
  lab_trace_init (&trace, &belief->world, maze);
  if (lab_trace_finish_step (&trace, maze, GK_NOWHERE, self->margin) != LAB_NOTHING)
    return FALSE;
  for (int i = 0; i < self->n_moves; i++)
    if (!lab_trace_can_move (&trace, maze, self->moves[i], self->margin) ||
        lab_trace_play_move (&trace, maze, self->moves[i], self->margin) != LAB_NOTHING)
      return FALSE;
  return TRUE;
}

/* Sets the moves of @self. Returns whether they are a whole plan. */
static gboolean
search (LabEscape *self, const LabBelief *belief, const gint16 *to_goal)
{
  LabBeam beam = { &belief->maze, BEAM_WIDTH, LAB_ESCAPE_MOVES, self->margin, rate, to_goal };
  GkDirection back = gk_direction_opposite (belief->world.hero.heading);
  g_autoptr (GByteArray) moves = NULL;
  gboolean escapes;
  LabTrace trace;

  lab_trace_init (&trace, &belief->world, beam.maze);
  if (lab_trace_finish_step (&trace, beam.maze, self->turns_back ? back : GK_NOWHERE,
                             self->margin) != LAB_NOTHING)
    return FALSE;
  moves = lab_beam_search (&beam, &trace.world, &escapes);
  for (guint i = 0; i < moves->len; i++)
    self->moves[self->n_moves++] = moves->data[i];
  return escapes || self->n_moves == LAB_ESCAPE_MOVES;
}

int
lab_escape_make (LabEscape *self, const LabBelief *belief)
{
  int n_ways = belief->world.hero.duration > 0 ? 2 : 1, work = 0;
  gboolean is_whole = FALSE;
  gint16 to_goal[LAB_N_CELLS];

  measure_to_goal (belief, to_goal);
  *self = (LabEscape) { 0 };
  for (int i = 0; i < n_ways * (int) G_N_ELEMENTS (margins) && !is_whole; i++)
    {
      LabEscape plan = { .turns_back = i % n_ways, .margin = margins[i / n_ways] };

      is_whole = search (&plan, belief, to_goal);
      work += BEAM_WIDTH * (plan.n_moves + 1);
      if (is_whole || plan.n_moves > self->n_moves)
        *self = plan;
    }
  return work;
}

GkDirection
lab_escape_take_move (LabEscape *self)
{
  GkDirection move = self->moves[0];

  g_return_val_if_fail (self->n_moves > 0, GK_NOWHERE);

  memmove (self->moves, self->moves + 1, --self->n_moves);
  return move;
}
