#include "games/labyrinth/rules/enemy-ai.h"

#include "games/labyrinth/content/levels.h"
#include "games/labyrinth/rules/hunts.h"

#define TURN_TICKS 36
#define INATTENTIVE_TICKS 60
#define DECOY_STEPS 10
#define TRAIL_TOUCH_UNITS 100

#define FLEE_TICKS_PER_CELL 22
#define THIEF_TICKS_PER_CELL 15
#define GETAWAY_TICKS (10 * LAB_TICK_HZ)
#define AWAY_TICKS (8 * LAB_TICK_HZ)
/* A caught enemy does not come back while the hero is this near its home. */
#define RETURN_CELLS 3
#define RETURN_DELAY_TICKS 45

#define STUN_TICKS 150
#define SLIDE_TICKS_PER_CELL 6
#define GATE_IN_TICKS 30
#define GATE_OUT_TICKS 50
/* A keeper is this much faster, in percent, for each trap that it has fallen into. */
#define ANGER_PERCENT 8

/* The enemy in the result may be changed only by a caller that may change @world. */
static LabAiContext
get_context (const LabWorld *world, const LabMaze *maze, int index)
{
  return (LabAiContext) {
    .enemy = (LabEnemy *) &world->enemies[index],
    .kind = lab_enemy_kind (maze->placements[index].kind),
    .placement = &maze->placements[index],
    .world = world,
    .maze = maze,
    .cell = world->enemies[index].mover.cell,
    .hero = lab_mover_get_nearest_cell (&world->hero),
  };
}

static void
set_state (LabEnemy *enemy, LabEnemyState state, int ticks)
{
  enemy->state = state;
  enemy->timer = ticks;
  enemy->blind_steps = 0;
}

static int
get_pace_percent (const LabAiContext *ai)
{
  int n_tricks = __builtin_popcount (lab_world_get_keys (ai->world, ai->maze));

  return lab_level_get_pace_percent (ai->maze->level) +
         (ai->kind->find_trap != NULL ? n_tricks * ANGER_PERCENT : 0);
}

/* A keeper waits at a shut gate, and is slow to squeeze through an open one. */
static void
start_step (const LabAiContext *ai, GkDirection direction, int ticks_per_cell)
{
  int next = lab_neighbour (ai->cell, direction);
  int ticks = ticks_per_cell * 100 / get_pace_percent (ai);
  int *trail = ai->enemy->trail;

  if (direction == GK_NOWHERE ||
      (!ai->kind->drifts && lab_world_is_gate_shut (ai->world, ai->maze, next)))
    return;
  if (ai->maze->tiles[next] == LAB_GATE && lab_world_has_trap (ai->world, ai->maze, next))
    ticks = GATE_IN_TICKS;
  else if (ai->maze->tiles[ai->cell] == LAB_GATE &&
           lab_world_has_trap (ai->world, ai->maze, ai->cell))
    ticks = GATE_OUT_TICKS;
  lab_mover_start_step (&ai->enemy->mover, direction, ticks);
  if (!ai->kind->leaves_trail || ai->enemy->state == LAB_FLEEING)
    return;
  memmove (trail + 1, trail, (LAB_TRAIL_CELLS - 1) * sizeof *trail);
  trail[0] = ai->cell;
}

static gboolean
hears_decoy (const LabAiContext *ai)
{
  const LabSound *decoy = &ai->world->decoy;

  return decoy->ticks_left > 0 && ai->kind->hearing > 0 &&
         lab_is_within (ai, decoy->cell, DECOY_STEPS);
}

static gboolean
hears (const LabAiContext *ai, int cell)
{
  return ai->kind->hearing > 0 && lab_is_within (ai, cell, ai->kind->hearing);
}

static gboolean
set_target (const LabAiContext *ai, int cell, gboolean lured)
{
  ai->enemy->target = cell;
  ai->enemy->lured = lured;
  ai->enemy->aim = lab_direction_between (ai->cell, lured || ai->kind->steals ? cell : ai->hero);
  return TRUE;
}

/* Chooses a target: a decoy first, then the hero, then a noise. Returns FALSE if there is none. */
static gboolean
find_target (const LabAiContext *ai)
{
  const LabSound *noise = &ai->world->noise;
  int noticed;

  if (hears_decoy (ai))
    return set_target (ai, ai->world->decoy.cell, TRUE);

  noticed = ai->kind->notice != NULL ? ai->kind->notice (ai) : GK_NO_CELL;
  if (noticed != GK_NO_CELL)
    return set_target (ai, noticed, FALSE);

  if (noise->ticks_left > 0 && hears (ai, noise->cell))
    return set_target (ai, noise->cell, TRUE);
  return FALSE;
}

static void
warn (const LabAiContext *ai, GArray *events)
{
  LabEnemy *enemy = ai->enemy;

  set_state (enemy, LAB_WARNING,
             ai->kind->warning_ticks * (2 + lab_world_has_perk (ai->world, LAB_PERK_LULLABY)) / 2);
  lab_emit (events, LAB_EVENT_NOTICED, lab_centre (ai->cell), 0);
  if (enemy->aim != GK_NOWHERE)
    enemy->mover.heading = enemy->aim;
}

static void
patrol (const LabAiContext *ai)
{
  LabEnemy *enemy = ai->enemy;
  GkDirection direction =
    lab_step_toward (ai, enemy->homeward ? ai->placement->home : ai->placement->patrol_end);

  if (direction != GK_NOWHERE)
    start_step (ai, direction, ai->kind->calm_ticks_per_cell);
  else if (ai->placement->home != ai->placement->patrol_end)
    {
      enemy->homeward = !enemy->homeward;
      set_state (enemy, LAB_TURNING, TURN_TICKS);
    }
}

static void
go_about (const LabAiContext *ai, GArray *events)
{
  if (ai->enemy->timer == 0 && find_target (ai))
    warn (ai, events);
  else if (!ai->kind->stalks)
    patrol (ai);
  /* A keeper that has hit the hero backs off towards its home for a while. */
  else if (!ai->kind->sleeps || ai->world->alarm)
    start_step (ai, lab_step_toward (ai, ai->enemy->timer > 0 ? ai->placement->home : ai->hero),
                ai->kind->calm_ticks_per_cell);
}

/* Returns whether there was a gem on its cell to steal. */
static gboolean
steal (const LabAiContext *ai, GArray *events)
{
  int pickup = lab_maze_find_pickup (ai->maze, ai->cell);

  if (pickup < ai->maze->n_keys || !lab_world_has_lying (ai->world, ai->maze, pickup))
    return FALSE;
  ai->enemy->loot = pickup + 1;
  set_state (ai->enemy, LAB_FLEEING, GETAWAY_TICKS);
  lab_emit (events, LAB_EVENT_STOLEN, lab_centre (ai->cell), ai->maze->pickups[pickup].item);
  return TRUE;
}

static void
hunt (const LabAiContext *ai, GArray *events)
{
  LabEnemy *enemy = ai->enemy;
  gboolean decoyed = hears_decoy (ai);
  GkDirection direction;

  if (decoyed || enemy->lured)
    find_target (ai);
  if (ai->kind->steals && ai->cell == enemy->target && steal (ai, events))
    return;

  direction = enemy->lured || ai->kind->choose_step == NULL ? lab_go_to_target (ai)
                                                            : ai->kind->choose_step (ai);
  if (decoyed || (enemy->timer > 0 && (direction != GK_NOWHERE || ai->kind->waits)))
    start_step (ai, direction, ai->kind->hunt_ticks_per_cell);
  else
    {
      set_state (enemy, LAB_RESTING, ai->kind->rest_ticks);
      if (ai->kind->telegraph == LAB_TELEGRAPH_LANE)
        lab_emit (events, LAB_EVENT_DAZED, lab_centre (ai->cell), 0);
    }
}

static void
end_state (const LabAiContext *ai)
{
  LabEnemy *enemy = ai->enemy;

  switch (enemy->state)
    {
    case LAB_TURNING:
      set_state (enemy, LAB_CALM, 0);
      break;
    case LAB_WARNING:
      set_state (enemy, ai->kind->hunt_ticks > 0 ? LAB_HUNTING : LAB_CALM, ai->kind->hunt_ticks);
      break;
    case LAB_RESTING:
      set_state (enemy, LAB_CALM, ai->kind->stalks ? 0 : INATTENTIVE_TICKS);
      break;
    case LAB_FLEEING:
      set_state (enemy, ai->kind->steals ? LAB_GONE : LAB_CALM, INATTENTIVE_TICKS);
      break;
    case LAB_STUNNED:
      set_state (enemy, lab_world_is_unlocked (ai->world, ai->maze) ? LAB_GONE : LAB_CALM, 0);
      break;
    case LAB_AWAY:
      if (lab_cell_distance (ai->cell, ai->hero) <= RETURN_CELLS)
        enemy->timer = RETURN_DELAY_TICKS;
      else
        set_state (enemy, LAB_CALM, INATTENTIVE_TICKS);
      break;
    case LAB_CALM:
    case LAB_HUNTING:
    case LAB_GONE:
      break;
    }
}

static void
decide (const LabAiContext *ai, GArray *events)
{
  LabEnemy *enemy = ai->enemy;

  if (enemy->timer == 0)
    end_state (ai);

  if (enemy->state == LAB_CALM)
    go_about (ai, events);
  else if (enemy->state == LAB_HUNTING)
    hunt (ai, events);
  else if (enemy->state == LAB_FLEEING)
    start_step (ai, lab_step_away (ai),
                ai->kind->steals ? THIEF_TICKS_PER_CELL : FLEE_TICKS_PER_CELL);
  else if (enemy->state == LAB_STUNNED)
    start_step (ai, lab_go_to_target (ai), SLIDE_TICKS_PER_CELL);
}

/* A keeper that falls into a trap loses a key. */
static void
spring_trap (LabWorld *world, const LabAiContext *ai, GArray *events)
{
  int cell = ai->kind->find_trap (ai);

  if (cell == GK_NO_CELL || !lab_world_has_trap (world, ai->maze, cell))
    return;
  lab_world_mark_taken (world, lab_maze_find_pickup (ai->maze, cell));
  set_state (ai->enemy, LAB_STUNNED, STUN_TICKS);
  ai->enemy->target = cell;
  lab_emit (events, LAB_EVENT_TRICKED, lab_centre (cell), ai->placement->kind);
  if (lab_world_is_unlocked (world, ai->maze))
    lab_emit (events, LAB_EVENT_UNLOCKED, lab_centre (ai->maze->exit), 0);
}

void
lab_enemy_init (LabWorld *world, const LabMaze *maze, int index)
{
  int home = maze->placements[index].home;
  LabAiContext ai;
  GkDirection direction;

  world->enemies[index] =
    (LabEnemy) { .mover = { .cell = home, .heading = GK_LEFT }, .target = home };
  ai = get_context (world, maze, index);
  direction = lab_step_toward (&ai, ai.placement->patrol_end);
  if (direction != GK_NOWHERE)
    ai.enemy->mover.heading = direction;
}

void
lab_enemy_step (LabWorld *world, const LabMaze *maze, int index, GArray *events)
{
  LabEnemy *enemy = &world->enemies[index];

  if (enemy->timer > 0)
    enemy->timer--;

  if (enemy->mover.duration == 0 || maze->goal == LAB_GOAL_KEEPER)
    {
      LabAiContext ai = get_context (world, maze, index);

      if (ai.kind->find_trap != NULL)
        spring_trap (world, &ai, events);
      if (enemy->mover.duration == 0)
        decide (&ai, events);
      world->has_woken |= ai.kind->sleeps && enemy->state == LAB_WARNING;
    }
  lab_mover_advance (&enemy->mover);
}

void
lab_enemy_end_hunt (LabWorld *world, const LabMaze *maze, int index)
{
  LabAiContext ai = get_context (world, maze, index);

  if (ai.kind->stalks ||
      (ai.enemy->state == LAB_HUNTING && ai.kind->telegraph != LAB_TELEGRAPH_LANE))
    set_state (ai.enemy, LAB_CALM, LAB_SAFE_TICKS + INATTENTIVE_TICKS);
}

void
lab_enemy_frighten (LabWorld *world, const LabMaze *maze, int index)
{
  LabAiContext ai = get_context (world, maze, index);

  if (ai.kind->stalks || ai.kind->steals || !lab_enemy_is_present (ai.enemy))
    return;
  set_state (ai.enemy, LAB_FLEEING, world->fright_ticks);
  memset (ai.enemy->trail, 0, sizeof ai.enemy->trail);
  world->has_woken |= ai.kind->sleeps;
}

void
lab_enemy_wake (LabWorld *world, const LabMaze *maze, int index)
{
  LabAiContext ai = get_context (world, maze, index);

  if (ai.kind->stalks && ai.kind->sleeps)
    set_state (ai.enemy, LAB_WARNING, ai.kind->warning_ticks);
}

void
lab_enemy_catch (LabWorld *world, const LabMaze *maze, int index)
{
  LabEnemy *enemy = &world->enemies[index];

  if (lab_enemy_kind (maze->placements[index].kind)->steals)
    {
      set_state (enemy, LAB_GONE, 0);
      return;
    }
  lab_enemy_init (world, maze, index);
  set_state (enemy, LAB_AWAY, MAX (AWAY_TICKS, world->fright_ticks + LAB_SAFE_TICKS));
}

gboolean
lab_enemy_is_present (const LabEnemy *enemy)
{
  return enemy->state < LAB_AWAY;
}

gboolean
lab_enemy_is_harmful (const LabWorld *world, const LabMaze *maze, int index)
{
  return world->enemies[index].state < LAB_FLEEING &&
         !lab_enemy_kind (maze->placements[index].kind)->steals;
}

gboolean
lab_enemy_is_asleep (const LabWorld *world, const LabMaze *maze, int index)
{
  const LabEnemy *enemy = &world->enemies[index];

  return lab_enemy_kind (maze->placements[index].kind)->sleeps && !world->alarm &&
         enemy->state == LAB_CALM && enemy->mover.duration == 0 &&
         enemy->mover.cell == maze->placements[index].home;
}

gboolean
lab_enemy_trail_touches (const LabEnemy *enemy, int n_cells, LabPoint point)
{
  for (int i = 0; i < n_cells && enemy->trail[i] != 0; i++)
    if (lab_point_distance (point, lab_centre (enemy->trail[i])) < TRAIL_TOUCH_UNITS)
      return TRUE;
  return FALSE;
}

static gboolean
is_attentive (const LabAiContext *ai)
{
  return ai->enemy->state <= LAB_TURNING && !ai->kind->steals;
}

gboolean
lab_enemy_would_notice (const LabWorld *world, const LabMaze *maze, int index, int cell)
{
  LabAiContext ai = get_context (world, maze, index);

  ai.cell = lab_mover_get_nearest_cell (&ai.enemy->mover);
  ai.hero = cell;
  return is_attentive (&ai) && ai.kind->notice != NULL && ai.kind->notice (&ai) != GK_NO_CELL;
}

gboolean
lab_enemy_would_hear (const LabWorld *world, const LabMaze *maze, int index, int cell)
{
  LabAiContext ai = get_context (world, maze, index);

  ai.cell = lab_mover_get_nearest_cell (&ai.enemy->mover);
  return is_attentive (&ai) && hears (&ai, cell);
}
