#include "games/labyrinth/bots/way-out.h"

#include "games/labyrinth/bots/perception.h"
#include "games/labyrinth/generate/beam.h"
#include "games/labyrinth/rules/enemy-ai.h"

#define LAG_TICKS (LAB_TICK_HZ / 4)
#define BEAM_WIDTH 12
#define PLAN_MOVES 12
/* It keeps to a plan that still looks safe until so few moves are left, so that it does not dither.
 */
#define MIN_PLAN_MOVES 7

/* It would rather be a step further from its goal than a third of a cell inside this distance from
 * an enemy. */
#define WARY_CELLS 4
#define WARINESS 3

/* Out of danger means at least this far from an enemy, and from the gloom. */
#define SAFE_UNITS (2 * LAB_CELL_UNITS)
#define SAFE_GLOOM_TICKS LAB_TICK_HZ

/* The margins that a plan may have, from the best. The last still forgives a key that is pressed
 * 83 ms early or late. */
static const int margins[] = { 15, 10, 5 };

typedef struct
{
  LabPerception perception;
  LabMaze *maze; /* with only what is known */
  LabBelief belief;
  gint16 to_goal[LAB_N_CELLS];
  GByteArray *plan; /* the moves to come */
  int margin;       /* of the plan */
  int next_tick;    /* before which it makes no move */
  GkDirection held;
} Memory;

static void
clear (gpointer data)
{
  Memory *memory = data;

  g_clear_pointer (&memory->maze, lab_maze_free);
  g_clear_pointer (&memory->plan, g_byte_array_unref);
}

static void
look (Memory *memory, const Labyrinth *game)
{
  LabPerception *perception = &memory->perception;

  if (perception->last_cell == 0 && lab_level_get_plan (game->maze->level)->dark)
    for (int cell = 0; cell < LAB_N_CELLS; cell++)
      perception->seen[cell] = labyrinth_has_seen (game, cell);
  /* While nothing moves, sight catches up. */
  if (game->is_held)
    perception->n_ticks = 0;
  lab_perception_look (perception, game);
}

static void
watch (gpointer data, const GkState *state, const GkInput *input)
{
  Memory *memory = data;

  look (memory, state);
  lab_perception_note_input (&memory->perception, state, *input);
  memory->held = input->held;
}

/* The last cell of known ground on the way that @mover is facing. */
static int
find_end_of_way (const LabMaze *maze, const LabMover *mover)
{
  int cell = mover->cell;

  while (lab_maze_is_ground (maze, lab_neighbour (cell, mover->heading)))
    cell = lab_neighbour (cell, mover->heading);
  return cell;
}

/* An enemy whose patrol leads into the dark is taken to walk straight on. */
static void
guess_patrols (Memory *memory, const Labyrinth *game)
{
  const LabWorld *seen = lab_perception_recall (&memory->perception, game, LAG_TICKS);
  const guint8 *known = memory->perception.known;

  for (int i = 0; i < game->maze->n_enemies; i++)
    {
      LabPlacement *placement = &memory->maze->placements[i];

      *placement = game->maze->placements[i];
      if (!known[placement->home] || !known[placement->patrol_end])
        placement->home = placement->patrol_end =
          find_end_of_way (memory->maze, &seen->enemies[i].mover);
    }
}

/* In the maze that it believes in, unknown cells are walls, and unseen things are not there. */
static void
believe (Memory *memory, const Labyrinth *game)
{
  const LabMaze *real = game->maze;
  Labyrinth known = *game;
  LabMaze *maze;

  if (memory->maze == NULL)
    {
      memory->maze = lab_maze_new (real->level, real->width, real->height);
      memory->maze->goal = real->goal;
      memory->maze->start = real->start;
      memory->maze->exit = real->exit;
      memory->maze->n_enemies = real->n_enemies;
      memory->maze->n_keys = real->n_keys;
      memory->maze->n_pickups = real->n_pickups;
    }
  maze = known.maze = memory->maze;
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (memory->perception.known[cell] && maze->tiles[cell] != real->tiles[cell])
      lab_maze_set (maze, cell, real->tiles[cell]);
  for (int i = 0; i < real->n_pickups; i++)
    {
      int cell = real->pickups[i].cell;

      if (i < real->n_keys ? memory->perception.known[cell] : memory->perception.seen[cell])
        {
          maze->pickups[i] = real->pickups[i];
          maze->pickup_numbers[cell] = i + 1;
        }
    }
  guess_patrols (memory, game);
  lab_perception_believe (&memory->perception, &known, LAG_TICKS, &memory->belief);
}

/* Its goal is the nearest key that it knows the way to, or else the door. */
static void
choose_goal (Memory *memory)
{
  const LabMaze *maze = &memory->belief.maze;
  const LabWorld *world = &memory->belief.world;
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
    memset (memory->to_goal, 0, sizeof memory->to_goal);
  else
    gk_grid_measure_to (&grid, goal, memory->to_goal);
}

/* The distance to the nearest harmful enemy, or @limit if that is less. */
static int
measure_room (const LabWorld *world, const LabMaze *maze, int limit)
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
  const Memory *memory = data;

  return MIN (memory->to_goal[world->hero.cell], LAB_N_CELLS) -
         WARINESS * measure_room (world, maze, WARY_CELLS * LAB_CELL_UNITS) / LAB_CELL_UNITS;
}

static gboolean
does_plan_hold (const Memory *memory)
{
  const LabMaze *maze = &memory->belief.maze;
  LabTrace trace;

  if (memory->plan->len < MIN_PLAN_MOVES)
    return FALSE;
  lab_trace_init (&trace, &memory->belief.world, maze);
  for (guint i = 0; i < memory->plan->len; i++)
    if (!lab_trace_can_move (&trace, maze, memory->plan->data[i], memory->margin) ||
        lab_trace_play_move (&trace, maze, memory->plan->data[i], memory->margin) != LAB_NOTHING)
      return FALSE;
  return TRUE;
}

/* Takes the widest margin that has a whole plan, or else what lasts longest with the narrowest.
 * Returns how many searches that took. */
static int
make_plan (Memory *memory)
{
  gboolean is_whole = FALSE;
  int count = 0;

  choose_goal (memory);
  do
    {
      LabBeam beam = { &memory->belief.maze, BEAM_WIDTH, PLAN_MOVES, margins[count], rate, memory };

      g_clear_pointer (&memory->plan, g_byte_array_unref);
      memory->plan = lab_beam_search (&beam, &memory->belief.world, &is_whole);
      memory->margin = beam.margin;
      is_whole |= memory->plan->len == PLAN_MOVES;
    }
  while (++count < (int) G_N_ELEMENTS (margins) && !is_whole);
  return count;
}

/* Without a danger in sight, the player had no reason to do otherwise, and only luck would make
 * another way better. */
static gboolean
sees_danger (const LabBelief *belief)
{
  return belief->maze.goal == LAB_GOAL_GLOOM ||
         measure_room (&belief->world, &belief->maze, G_MAXINT) < G_MAXINT;
}

/* It makes a move at a cell's centre, and holds the key until the next move. */
static int
play (gpointer data, const GkState *state, GkInput *input)
{
  Memory *memory = data;
  const Labyrinth *game = state;
  int work = 1;

  look (memory, game);
  if (game->world.hero.duration == 0 && game->world.tick >= memory->next_tick)
    {
      believe (memory, game);
      if (memory->plan == NULL && !sees_danger (&memory->belief))
        return 0;
      if (memory->plan == NULL || !does_plan_hold (memory))
        work += make_plan (memory) * BEAM_WIDTH * PLAN_MOVES;
      if (memory->plan->len == 0)
        return 0;
      input->held = memory->plan->data[0];
      g_byte_array_remove_index (memory->plan, 0);
      memory->next_tick = game->world.tick + LAB_HERO_TICKS_PER_CELL;
    }
  else if (game->world.hero.duration > 0)
    input->held = memory->held;
  input->pressed = input->held != memory->held ? input->held : GK_NOWHERE;
  memory->held = input->held;
  lab_perception_note_input (&memory->perception, game, *input);
  return work;
}

static gboolean
can_begin (const GkState *state, const GkInput *input)
{
  const Labyrinth *game = state;

  return game->phase == LAB_RUNNING && !game->is_held && game->world.hero.duration == 0;
}

static GkDanger
judge (const GkState *state)
{
  const Labyrinth *game = state;
  const LabWorld *world = &game->world;
  int cell = lab_mover_get_nearest_cell (&world->hero);

  if (game->phase == LAB_CLEARED)
    return GK_DANGER_OVER;
  return world->safe_ticks == 0 && measure_room (world, game->maze, SAFE_UNITS) == SAFE_UNITS &&
             lab_world_get_ticks_to_gloom (world, game->maze, cell) >= SAFE_GLOOM_TICKS
           ? GK_OUT_OF_DANGER
           : GK_IN_DANGER;
}

/* Its work is counted in ticks played, and in worlds that a search may keep. */
const GkWayOutRules lab_way_out = {
  .max_back = 12 * LAB_TICK_HZ,
  .stride = LAB_HERO_TICKS_PER_CELL / 2,
  .max_work = 40000,
  .min_after = 3 * LAB_TICK_HZ,
  .max_after = 8 * LAB_TICK_HZ,
  .proof = 2 * LAB_TICK_HZ,
  .can_begin = can_begin,
  .memory_size = sizeof (Memory),
  .clear = clear,
  .n_watched = LAG_TICKS,
  .watch = watch,
  .play = play,
  .judge = judge,
};
