#include "games/labyrinth/rules/enemies.h"

#include "games/labyrinth/content/levels.h"

#include <glib/gi18n.h>

#define TURN_TICKS 36
#define INATTENTIVE_TICKS 60
#define DECOY_STEPS 10
#define AMBUSH_LEAD_STEPS 5
#define FLANK_STEPS 3
#define FLANK_DETOUR_STEPS 8

/* The inputs to one enemy's decision. */
struct LabAiContext
{
  LabEnemy *enemy;
  const LabEnemyKind *kind;
  const LabPlacement *placement;
  const LabWorld *world;
  const LabMaze *maze;
  int cell; /* the enemy's cell */
  int hero; /* the cell nearest to the hero */
};

static gboolean
is_within (const LabAiContext *ai, int cell, int steps)
{
  return lab_cell_distance (ai->cell, cell) <= steps &&
         lab_maze_enemy_steps (ai->maze, cell)[ai->cell] <= steps;
}

static GkDirection
step_toward (const LabMaze *maze, const LabMover *mover, int goal)
{
  GkGrid grid = lab_maze_enemy_grid (maze);

  if (mover->cell == goal)
    return GK_NOWHERE;
  return gk_grid_step_toward_goal (&grid, lab_maze_enemy_steps (maze, goal), mover->cell,
                                   mover->heading);
}

static int
notice_nearby (const LabAiContext *ai)
{
  return is_within (ai, ai->hero, ai->kind->range) ? ai->hero : GK_NO_CELL;
}

static int
notice_in_line (const LabAiContext *ai)
{
  int distance = lab_cell_distance (ai->cell, ai->hero);

  if (lab_x (ai->cell) != lab_x (ai->hero) && lab_y (ai->cell) != lab_y (ai->hero))
    return GK_NO_CELL;
  return distance > 0 && distance <= ai->kind->range && is_within (ai, ai->hero, distance)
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

static int
notice_ahead_of_hero (const LabAiContext *ai)
{
  GkDirection heading = ai->world->hero.heading;
  int cell = notice_nearby (ai);

  if (cell == GK_NO_CELL)
    return GK_NO_CELL;

  for (int i = 0; i < AMBUSH_LEAD_STEPS && heading != GK_NOWHERE; i++)
    {
      heading = follow_corridor (ai->maze, cell, heading);
      cell = lab_neighbour (cell, heading);
    }
  return cell;
}

static GkDirection
go_to_target (const LabAiContext *ai)
{
  return step_toward (ai->maze, &ai->enemy->mover, ai->enemy->target);
}

/* Runs to where it last saw the hero, and gives up if it can't see the hero from there. */
static GkDirection
chase_on_sight (const LabAiContext *ai)
{
  if (notice_in_line (ai) != GK_NO_CELL || is_within (ai, ai->hero, 2))
    ai->enemy->target = ai->hero;
  return go_to_target (ai);
}

static GkDirection
follow_hero (const LabAiContext *ai)
{
  if (!is_within (ai, ai->hero, 2 * LAB_NOTICE_STEPS))
    return GK_NOWHERE;
  ai->enemy->target = ai->hero;
  return go_to_target (ai);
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
static GkDirection
circle_round (const LabAiContext *ai)
{
  GkGrid grid = { LAB_N_CELLS, step_on_flank, ai };
  gint16 steps[LAB_N_CELLS];

  if (lab_maze_is_solid (ai->maze, ai->hero))
    return GK_NOWHERE;
  gk_grid_measure_from (&grid, ai->hero, steps);
  if (steps[ai->cell] > lab_maze_enemy_steps (ai->maze, ai->hero)[ai->cell] + FLANK_DETOUR_STEPS ||
      steps[ai->cell] == GK_UNREACHABLE)
    return follow_hero (ai);
  return gk_grid_step_toward_goal (&grid, steps, ai->cell, ai->enemy->mover.heading);
}

static GkDirection
rush (const LabAiContext *ai)
{
  GkDirection aim = ai->enemy->aim;

  return lab_maze_is_ground (ai->maze, lab_neighbour (ai->cell, aim)) ? aim : GK_NOWHERE;
}

static const LabEnemyKind kinds[] = {
  {
    .entry = {
      .id = "patroller",
      .name = N_ ("Patroller"),
      .description = N_ ("Marches to and fro and never leaves its beat. Its lantern shows the way."),
      .defeat = N_ ("A patroller marched right over you."),
      .sprite = { "labyrinth/enemies/patroller" },
      .damage = 1,
    },
    .letter = 'p',
    .telegraph = LAB_TELEGRAPH_LANTERN,
    .patrol_steps = 9,
    .calm_ticks_per_cell = 19,
  },
  {
    .entry = {
      .id = "chaser",
      .name = N_ ("Chaser"),
      .description = N_ ("Barks when it sees you, then runs. Turn two corners and it gives up."),
      .defeat = N_ ("A chaser ran you down."),
      .sprite = { "labyrinth/enemies/chaser" },
      .damage = 1,
    },
    .letter = 'c',
    .patrol_steps = 6,
    .range = 6,
    .hearing = 6,
    .calm_ticks_per_cell = 28,
    .hunt_ticks_per_cell = 14,
    .warning_ticks = 30,
    .hunt_ticks = 300,
    .rest_ticks = 75,
    .notice = notice_in_line,
    .choose_step = chase_on_sight,
  },
  {
    .entry = {
      .id = "sleeper",
      .name = N_ ("Sleeper"),
      .description = N_ ("Wakes when you come close, and is slow about it. Be quick."),
      .defeat = N_ ("You woke a sleeper."),
      .sprite = { "labyrinth/enemies/sleeper", 6 },
      .damage = 1,
    },
    .letter = 's',
    .sleeps = TRUE,
    .range = 2,
    .hearing = 5,
    .calm_ticks_per_cell = 26,
    .hunt_ticks_per_cell = 14,
    .warning_ticks = 48,
    .hunt_ticks = 180,
    .rest_ticks = 60,
    .notice = notice_nearby,
    .choose_step = follow_hero,
  },
  {
    .entry = {
      .id = "brute",
      .name = N_ ("Brute"),
      .description = N_ ("Roars, then plods after you. Lead it round a wall."),
      .defeat = N_ ("A brute flattened you."),
      .sprite = { "labyrinth/enemies/brute" },
      .damage = 2,
    },
    .letter = 'b',
    .range = 6,
    .hearing = 6,
    .calm_ticks_per_cell = 34,
    .hunt_ticks_per_cell = 26,
    .warning_ticks = 42,
    .hunt_ticks = 600,
    .rest_ticks = 60,
    .notice = notice_nearby,
    .choose_step = follow_hero,
  },
  {
    .entry = {
      .id = "listener",
      .name = N_ ("Listener"),
      .description = N_ ("Blind, but flies to any noise. Be somewhere else when it lands."),
      .defeat = N_ ("A listener heard you."),
      .sprite = { "labyrinth/enemies/listener" },
      .damage = 1,
    },
    .letter = 'l',
    .telegraph = LAB_TELEGRAPH_TARGET,
    .hearing = 14,
    .calm_ticks_per_cell = 22,
    .hunt_ticks_per_cell = 11,
    .warning_ticks = 30,
    .hunt_ticks = 300,
    .rest_ticks = 90,
  },
  {
    .entry = {
      .id = "ambusher",
      .name = N_ ("Ambusher"),
      .description = N_ ("Marks a spot ahead of you and springs to it. Change course."),
      .defeat = N_ ("An ambusher got there first."),
      .sprite = { "labyrinth/enemies/ambusher" },
      .damage = 1,
    },
    .letter = 'a',
    .telegraph = LAB_TELEGRAPH_TARGET,
    .range = 6,
    .hearing = 4,
    .calm_ticks_per_cell = 24,
    .hunt_ticks_per_cell = 10,
    .warning_ticks = 30,
    .hunt_ticks = 150,
    .rest_ticks = 75,
    .notice = notice_ahead_of_hero,
  },
  {
    .entry = {
      .id = "flanker",
      .name = N_ ("Flanker"),
      .description = N_ ("Snaps its claws, then circles round to come from the side."),
      .defeat = N_ ("A flanker caught you from the side."),
      .sprite = { "labyrinth/enemies/flanker" },
      .damage = 1,
    },
    .letter = 'f',
    .patrol_steps = 4,
    .range = LAB_NOTICE_STEPS,
    .hearing = 5,
    .calm_ticks_per_cell = 28,
    .hunt_ticks_per_cell = 16,
    .warning_ticks = 30,
    .hunt_ticks = 270,
    .rest_ticks = 90,
    .notice = notice_nearby,
    .choose_step = circle_round,
  },
  {
    .entry = {
      .id = "charger",
      .name = N_ ("Charger"),
      .description = N_ ("Paws the ground, then rushes in a straight line. Step aside."),
      .defeat = N_ ("A charger bowled you over."),
      .sprite = { "labyrinth/enemies/charger" },
      .damage = 2,
    },
    .letter = 'h',
    .telegraph = LAB_TELEGRAPH_LANE,
    .patrol_steps = 5,
    .range = LAB_NOTICE_STEPS,
    .calm_ticks_per_cell = 32,
    .hunt_ticks_per_cell = 6,
    .warning_ticks = 48,
    .hunt_ticks = 300,
    .rest_ticks = 110,
    .notice = notice_in_line,
    .choose_step = rush,
  },
};

const GkContentTable lab_enemies = GK_CONTENT_TABLE ("enemies", N_ ("Enemies"), kinds);

const LabEnemyKind *
lab_enemy_kind (int kind)
{
  return &kinds[kind];
}

int
lab_enemy_kind_from_letter (char letter)
{
  for (int kind = 0; kind < lab_enemies.length; kind++)
    if (kinds[kind].letter == letter)
      return kind;
  return -1;
}

static void
set_state (LabEnemy *enemy, LabEnemyState state, int ticks)
{
  enemy->state = state;
  enemy->timer = ticks;
}

static void
start_step (const LabAiContext *ai, GkDirection direction, int ticks_per_cell)
{
  lab_mover_start_step (&ai->enemy->mover, direction,
                        ticks_per_cell * 100 / lab_level_get_pace_percent (ai->maze->level));
}

static gboolean
hears_decoy (const LabAiContext *ai)
{
  const LabSound *decoy = &ai->world->decoy;

  return decoy->ticks_left > 0 && ai->kind->hearing > 0 && is_within (ai, decoy->cell, DECOY_STEPS);
}

static gboolean
set_target (const LabAiContext *ai, int cell, gboolean lured)
{
  ai->enemy->target = cell;
  ai->enemy->lured = lured;
  ai->enemy->aim = lab_direction_between (ai->cell, lured ? cell : ai->hero);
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

  if (noise->ticks_left > 0 && ai->kind->hearing > 0 &&
      is_within (ai, noise->cell, ai->kind->hearing))
    return set_target (ai, noise->cell, TRUE);
  return FALSE;
}

static void
patrol (const LabAiContext *ai, GArray *events)
{
  LabEnemy *enemy = ai->enemy;
  GkDirection direction;

  if (enemy->timer == 0 && find_target (ai))
    {
      set_state (enemy, LAB_WARNING, ai->kind->warning_ticks);
      lab_emit (events, LAB_EVENT_NOTICED, lab_centre (ai->cell), 0);
      if (enemy->aim != GK_NOWHERE)
        enemy->mover.heading = enemy->aim;
      return;
    }

  direction = step_toward (ai->maze, &enemy->mover,
                           enemy->homeward ? ai->placement->home : ai->placement->patrol_end);
  if (direction != GK_NOWHERE)
    start_step (ai, direction, ai->kind->calm_ticks_per_cell);
  else if (ai->placement->home != ai->placement->patrol_end)
    {
      enemy->homeward = !enemy->homeward;
      set_state (enemy, LAB_TURNING, TURN_TICKS);
    }
}

static void
hunt (const LabAiContext *ai, GArray *events)
{
  LabEnemy *enemy = ai->enemy;
  gboolean decoyed = hears_decoy (ai);
  GkDirection direction;

  if (decoyed || enemy->lured)
    find_target (ai);

  direction =
    enemy->lured || ai->kind->choose_step == NULL ? go_to_target (ai) : ai->kind->choose_step (ai);
  if (direction != GK_NOWHERE && (enemy->timer > 0 || decoyed))
    start_step (ai, direction, ai->kind->hunt_ticks_per_cell);
  else if (!decoyed)
    {
      set_state (enemy, LAB_RESTING, ai->kind->rest_ticks);
      if (ai->kind->telegraph == LAB_TELEGRAPH_LANE)
        lab_emit (events, LAB_EVENT_DAZED, lab_centre (ai->cell), 0);
    }
}

static void
decide (const LabAiContext *ai, GArray *events)
{
  LabEnemy *enemy = ai->enemy;

  if (enemy->timer == 0 && enemy->state == LAB_TURNING)
    set_state (enemy, LAB_CALM, 0);
  else if (enemy->timer == 0 && enemy->state == LAB_WARNING)
    set_state (enemy, LAB_HUNTING, ai->kind->hunt_ticks);
  else if (enemy->timer == 0 && enemy->state == LAB_RESTING)
    set_state (enemy, LAB_CALM, INATTENTIVE_TICKS);

  if (enemy->state == LAB_CALM)
    patrol (ai, events);
  else if (enemy->state == LAB_HUNTING)
    hunt (ai, events);
}

void
lab_enemy_init (LabEnemy *enemy, const LabPlacement *placement, const LabMaze *maze)
{
  GkDirection direction;

  *enemy = (LabEnemy) { .mover = { .cell = placement->home, .heading = GK_LEFT },
                        .target = placement->home };
  direction = step_toward (maze, &enemy->mover, placement->patrol_end);
  if (direction != GK_NOWHERE)
    enemy->mover.heading = direction;
}

void
lab_enemy_step (LabEnemy *enemy,
                const LabPlacement *placement,
                const LabWorld *world,
                const LabMaze *maze,
                GArray *events)
{
  if (enemy->timer > 0)
    enemy->timer--;

  if (enemy->mover.duration == 0)
    {
      LabAiContext ai = {
        .enemy = enemy,
        .kind = &kinds[placement->kind],
        .placement = placement,
        .world = world,
        .maze = maze,
        .cell = enemy->mover.cell,
        .hero = lab_mover_get_nearest_cell (&world->hero),
      };

      decide (&ai, events);
    }
  lab_mover_advance (&enemy->mover);
}

void
lab_enemy_end_hunt (LabEnemy *enemy, const LabPlacement *placement)
{
  if (enemy->state == LAB_HUNTING && kinds[placement->kind].telegraph != LAB_TELEGRAPH_LANE)
    set_state (enemy, LAB_CALM, LAB_SAFE_TICKS + INATTENTIVE_TICKS);
}
