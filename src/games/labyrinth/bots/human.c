#include "games/labyrinth/bots/human.h"

#include "games/labyrinth/bots/perception.h"
#include "games/labyrinth/generate/beam.h"
#include "games/labyrinth/rules/enemy-ai.h"

#define LAG_TICKS (LAB_TICK_HZ / 4)
#define JITTER_TICKS 4
#define MARGIN_TICKS (LAB_TICK_HZ / 4)
#define DEPTH_MOVES 8
#define KEEPER_DEPTH_MOVES 12
#define BEAM_WIDTH 8

/* After so long without getting nearer, it looks for a way round, and then takes its chances. */
#define DETOUR_TICKS (3 * LAB_TICK_HZ)
#define PATIENCE_TICKS (12 * LAB_TICK_HZ)
#define CHASE_STEPS 9
#define LURE_STEPS 6
/* It leaves treasure alone if the gloom will come within this time of its getting there and back.
 */
#define GLOOM_SPARE_TICKS (3 * LAB_TICK_HZ)

/* In steps. */
#define KEY_WORTH 40
#define CATCH_WORTH 10

struct LabHuman
{
  gboolean is_greedy;
  GkRandom random;
  LabPerception perception;
  LabBelief belief;
  int next_tick; /* before which it does not act */

  int target;
  int lure_cell; /* where it is leading a keeper before it tries again, or GK_NO_CELL */
  int fewest_steps, progress_tick;
  gboolean avoids_enemies;
  guint8 is_avoided[LAB_N_CELLS], is_given_up[LAB_N_CELLS];
  gint16 to_target[LAB_N_CELLS];
};

LabHuman *
lab_human_new (const Labyrinth *game, gboolean is_greedy)
{
  LabHuman *self = g_new0 (LabHuman, 1);

  self->is_greedy = is_greedy;
  self->random = gk_random_new (game->seed, (guint64) 2 * LAB_N_LEVELS + game->maze->level);
  self->target = self->lure_cell = GK_NO_CELL;
  return self;
}

static int
step_on_known (gconstpointer data, int cell, GkDirection direction)
{
  const LabHuman *self = data;
  const LabMaze *maze = &self->belief.maze;
  int next = lab_neighbour (cell, direction);

  if (!lab_maze_lets_pass (maze, cell, direction,
                           lab_world_is_unlocked (&self->belief.world, maze)) ||
      !self->perception.known[next] || (self->avoids_enemies && self->is_avoided[next]))
    return GK_NO_CELL;
  return lab_maze_get_landing (maze, next);
}

static gboolean
is_frontier (const LabHuman *self, int cell)
{
  for (GkDirection direction = GK_UP; direction <= GK_LEFT; direction++)
    if (!self->perception.known[lab_neighbour (cell, direction)])
      return TRUE;
  return FALSE;
}

/* The small map shows gems but no coins. */
static gboolean
wants (const LabHuman *self, const Labyrinth *game, int pickup, int steps)
{
  const LabWorld *world = &game->world;
  const LabMaze *maze = game->maze;
  int cell = maze->pickups[pickup].cell;
  LabItem item = maze->pickups[pickup].item;
  int spare = lab_world_get_ticks_to_gloom (world, maze, world->hero.cell) -
              2 * steps * LAB_HERO_TICKS_PER_CELL;

  if (pickup < maze->n_keys)
    return !lab_world_has_taken (world, pickup);
  /* One brush with the gloom is enough. */
  return self->is_greedy && !game->was_gloom && item != LAB_ITEM_DECOY &&
         lab_world_has_lying (world, maze, pickup) && !self->is_given_up[cell] &&
         spare > GLOOM_SPARE_TICKS &&
         lab_world_get_ticks_to_gloom (world, maze, cell) >
           steps * LAB_HERO_TICKS_PER_CELL + GLOOM_SPARE_TICKS &&
         (item != LAB_ITEM_COIN || self->perception.seen[cell]);
}

static void
offer (int cell, int steps, int *best, int *least)
{
  if (steps >= *least)
    return;
  *best = cell;
  *least = steps;
}

/* The cell of the nearest fleeing enemy that it can catch in time, or GK_NO_CELL. */
static int
find_prey (const LabHuman *self, const gint16 *steps)
{
  int best = GK_NO_CELL, least = CHASE_STEPS;

  for (int i = 0; i < self->belief.maze.n_enemies && self->is_greedy; i++)
    {
      const LabEnemy *enemy = &self->belief.world.enemies[i];
      int cell = lab_mover_get_nearest_cell (&enemy->mover);

      if (enemy->state == LAB_FLEEING &&
          enemy->timer > steps[cell] * LAB_HERO_TICKS_PER_CELL + LAB_TICK_HZ / 2)
        offer (cell, steps[cell], &best, &least);
    }
  return best;
}

/* A fleeing enemy, or else the nearest pickup that it wants, the door, or the nearest dark. A
 * greedy one leaves the crown for last. */
static int
choose_target (const LabHuman *self, const Labyrinth *game, const gint16 *steps)
{
  const LabMaze *maze = game->maze;
  int best = find_prey (self, steps), least = GK_UNREACHABLE;

  if (best != GK_NO_CELL)
    return best;
  for (int i = 0; i < maze->n_pickups; i++)
    {
      int cell = maze->pickups[i].cell;

      if (steps[cell] != GK_UNREACHABLE && wants (self, game, i, steps[cell]))
        offer (cell,
               steps[cell] + (maze->pickups[i].item == LAB_ITEM_CROWN ? LAB_N_CELLS : 0) -
                 2 * (cell == self->target),
               &best, &least);
    }
  if (best != GK_NO_CELL)
    return best;
  if (steps[maze->exit] != GK_UNREACHABLE)
    return maze->exit;
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (steps[cell] != GK_UNREACHABLE && is_frontier (self, cell))
      offer (cell, steps[cell] - 4 * (cell == self->target), &best, &least);
  return best != GK_NO_CELL ? best : game->world.hero.cell;
}

static void
avoid_enemies (LabHuman *self)
{
  const LabBelief *belief = &self->belief;

  memset (self->is_avoided, 0, sizeof self->is_avoided);
  for (int i = 0; i < belief->maze.n_enemies; i++)
    self->is_avoided[belief->world.enemies[i].mover.cell] =
      lab_enemy_is_harmful (&belief->world, &belief->maze, i);
  self->avoids_enemies = TRUE;
}

/* A keeper that has not fallen for the trap is led somewhere else, to come from another side. */
static void
choose_lure (LabHuman *self, const gint16 *steps)
{
  GkPick pick = gk_pick_new (&self->random);

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (steps[cell] >= LURE_STEPS && steps[cell] <= 2 * LURE_STEPS &&
        lab_maze_is_ground (&self->belief.maze, cell))
      gk_pick_offer (&pick, cell, 0);
  self->lure_cell = pick.best;
}

/* When it has got no nearer to its target for long, it tries a lure or gives the target up. */
static void
review_target (LabHuman *self, int hero, int waited, gboolean is_luring, const gint16 *steps)
{
  if (hero == self->lure_cell || waited > 2 * DETOUR_TICKS)
    self->lure_cell = GK_NO_CELL;
  if (waited <= 2 * DETOUR_TICKS)
    return;
  if (is_luring)
    choose_lure (self, steps);
  else if (self->target != GK_NO_CELL)
    self->is_given_up[self->target] = TRUE;
}

static void
aim (LabHuman *self, const Labyrinth *game)
{
  const LabWorld *world = &game->world;
  GkGrid grid = { LAB_N_CELLS, step_on_known, self };
  gboolean was_avoiding = self->avoids_enemies;
  int waited = world->tick - self->progress_tick, hero = world->hero.cell, target;
  gboolean is_luring =
    self->target != GK_NO_CELL && lab_world_has_trap (world, game->maze, self->target);
  gint16 steps[LAB_N_CELLS];

  self->avoids_enemies = FALSE;
  gk_grid_measure_from (&grid, hero, steps);
  review_target (self, hero, waited, is_luring, steps);

  target = self->lure_cell != GK_NO_CELL ? self->lure_cell : choose_target (self, game, steps);
  if (target != self->target)
    self->fewest_steps = GK_UNREACHABLE;
  else if (waited > DETOUR_TICKS &&
           waited <= DETOUR_TICKS + LAB_HERO_TICKS_PER_CELL + JITTER_TICKS && !is_luring)
    avoid_enemies (self);
  else
    self->avoids_enemies = was_avoiding;

  if (target != self->target || self->avoids_enemies != was_avoiding ||
      self->to_target[hero] == GK_UNREACHABLE || lab_level_get_plan (game->maze->level)->dark)
    gk_grid_measure_to (&grid, target, self->to_target);
  if (self->to_target[hero] == GK_UNREACHABLE)
    {
      self->avoids_enemies = FALSE;
      gk_grid_measure_to (&grid, target, self->to_target);
    }
  if (self->avoids_enemies && !was_avoiding)
    self->fewest_steps = GK_UNREACHABLE;
  self->target = target;
  if (self->to_target[hero] < self->fewest_steps)
    {
      self->fewest_steps = self->to_target[hero];
      self->progress_tick = world->tick;
    }
}

static int
rate (const LabWorld *world, const LabMaze *maze, gconstpointer data)
{
  const LabHuman *self = data;
  int pickup = lab_maze_find_pickup (maze, self->target);
  gboolean is_done = pickup >= 0 && lab_world_has_taken (world, pickup) &&
                     !lab_world_has_taken (&self->belief.world, pickup);

  return (is_done ? -1 : MIN (self->to_target[world->hero.cell], LAB_N_CELLS)) -
         KEY_WORTH * __builtin_popcount (lab_world_get_keys (world, maze)) -
         CATCH_WORTH * world->catches * self->is_greedy;
}

/* Returns how many moves it found to be safe. */
static int
think (LabHuman *self, int width, int depth, int margin, GkDirection *move, gboolean *is_direct)
{
  LabBeam beam = { &self->belief.maze, width, depth, margin, rate, self };
  gboolean escapes;
  g_autoptr (GByteArray) moves = lab_beam_search (&beam, &self->belief.world, &escapes);
  int cell = self->belief.world.hero.cell;

  if (moves->len > 0)
    *move = moves->data[0];
  *is_direct = TRUE;
  for (guint i = 0; i < moves->len && self->to_target[cell] > 0; i++)
    {
      int next = lab_maze_get_landing (beam.maze, lab_neighbour (cell, moves->data[i]));

      *is_direct &= self->to_target[next] < self->to_target[cell];
      cell = next;
    }
  return escapes ? depth : (int) moves->len;
}

/* It goes straight on if that looks safe, and otherwise weighs up a few ways. */
static GkDirection
choose_move (LabHuman *self, const Labyrinth *game)
{
  GkGrid grid = { LAB_N_CELLS, step_on_known, self };
  const LabMover *hero = &game->world.hero;
  gboolean is_luring = lab_world_has_trap (&game->world, game->maze, self->target), is_direct;
  int depth = is_luring ? KEEPER_DEPTH_MOVES : DEPTH_MOVES;
  GkDirection move = gk_grid_step_toward_goal (&grid, self->to_target, hero->cell, hero->heading);

  if (!is_luring && (game->world.safe_ticks > 3 * LAB_HERO_TICKS_PER_CELL ||
                     game->world.tick - self->progress_tick > PATIENCE_TICKS))
    return move;
  if (!is_luring && think (self, 1, depth, MARGIN_TICKS, &move, &is_direct) == depth && is_direct)
    return move;
  if (think (self, BEAM_WIDTH, depth, MARGIN_TICKS, &move, &is_direct) < depth)
    think (self, BEAM_WIDTH, depth, 0, &move, &is_direct);
  return move;
}

GkInput
lab_human_play (LabHuman *self, const Labyrinth *game)
{
  const LabWorld *world = &game->world;
  GkInput input = { 0 };

  lab_perception_look (&self->perception, game);
  if (world->hero.duration == 0 && world->tick >= self->next_tick)
    {
      lab_perception_believe (
        &self->perception, game,
        LAG_TICKS + gk_random_between (&self->random, -JITTER_TICKS, JITTER_TICKS), &self->belief);
      aim (self, game);
      input.pressed = choose_move (self, game);
      if (input.pressed == GK_NOWHERE && game->phase == LAB_RUNNING)
        self->next_tick = world->tick + LAB_HERO_TICKS_PER_CELL +
                          gk_random_between (&self->random, 0, JITTER_TICKS);
    }
  lab_perception_note_input (&self->perception, game, input);
  return input;
}
