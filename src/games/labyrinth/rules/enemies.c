#include "games/labyrinth/rules/enemies.h"

#include "games/labyrinth/content/levels.h"

#include <glib/gi18n.h>

#define TURN_TICKS 36
#define INATTENTIVE_TICKS 60
#define DECOY_STEPS 10
#define AMBUSH_LEAD_STEPS 5
#define FLANK_STEPS 3
#define FLANK_DETOUR_STEPS 8

/* What one enemy has to go on while it decides. */
struct LabMind
{
  LabEnemy *enemy;
  const LabEnemyKind *kind;
  const LabPost *post;
  const LabWorld *world;
  const LabMaze *maze;
  int cell;
  int hero;
};

static gboolean
is_within (const LabMind *mind, int cell, int steps)
{
  return lab_span (mind->cell, cell) <= steps &&
         lab_maze_enemy_steps (mind->maze, cell)[mind->cell] <= steps;
}

static GkDirection
direction_between (int from, int to)
{
  return gk_direction_of (lab_x (to) - lab_x (from), lab_y (to) - lab_y (from));
}

static GkDirection
step_toward (const LabMaze *maze, const LabMover *mover, int goal)
{
  GkGrid grid = lab_maze_enemy_grid (maze);

  if (mover->cell == goal)
    return GK_NOWHERE;
  return gk_grid_descend (&grid, lab_maze_enemy_steps (maze, goal), mover->cell, mover->heading);
}

static int
notice_nearby (const LabMind *mind)
{
  return is_within (mind, mind->hero, mind->kind->range) ? mind->hero : GK_NO_CELL;
}

static int
notice_in_line (const LabMind *mind)
{
  int span = lab_span (mind->cell, mind->hero);

  if (lab_x (mind->cell) != lab_x (mind->hero) && lab_y (mind->cell) != lab_y (mind->hero))
    return GK_NO_CELL;
  return span > 0 && span <= mind->kind->range && is_within (mind, mind->hero, span) ? mind->hero
                                                                                     : GK_NO_CELL;
}

/* Straight on if that is open, or else round the corner. */
static GkDirection
follow_corridor (const LabMaze *maze, int cell, GkDirection heading)
{
  static const int turns[] = { 0, 1, 3 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    if (lab_maze_is_ground (maze, lab_beside (cell, gk_direction_turn (heading, turns[i]))))
      return gk_direction_turn (heading, turns[i]);
  return GK_NOWHERE;
}

static int
notice_ahead_of_hero (const LabMind *mind)
{
  GkDirection heading = mind->world->hero.heading;
  int cell = notice_nearby (mind);

  if (cell == GK_NO_CELL)
    return GK_NO_CELL;

  for (int i = 0; i < AMBUSH_LEAD_STEPS && heading != GK_NOWHERE; i++)
    {
      heading = follow_corridor (mind->maze, cell, heading);
      cell = lab_beside (cell, heading);
    }
  return cell;
}

static GkDirection
go_to_target (const LabMind *mind)
{
  return step_toward (mind->maze, &mind->enemy->mover, mind->enemy->target);
}

/* It runs to where it last saw the hero, and gives up if there is nobody to be seen from there. */
static GkDirection
chase_on_sight (const LabMind *mind)
{
  if (notice_in_line (mind) != GK_NO_CELL || is_within (mind, mind->hero, 2))
    mind->enemy->target = mind->hero;
  return go_to_target (mind);
}

static GkDirection
stalk (const LabMind *mind)
{
  if (!is_within (mind, mind->hero, 2 * LAB_NOTICE_STEPS))
    return GK_NOWHERE;
  mind->enemy->target = mind->hero;
  return go_to_target (mind);
}

/* Whether @cell is level with the hero or beyond, as seen from where the hunt began. */
static gboolean
is_on_flank (const LabMind *mind, int cell)
{
  GkDirection aim = mind->enemy->aim;

  return (lab_x (cell) - lab_x (mind->hero)) * gk_direction_dx (aim) +
           (lab_y (cell) - lab_y (mind->hero)) * gk_direction_dy (aim) >=
         0;
}

/* Near the hero, a flanker keeps off the side that it came from. */
static int
step_on_flank (gconstpointer data, int cell, GkDirection direction)
{
  const LabMind *mind = data;
  int next = lab_beside (cell, direction);

  if (!lab_maze_is_ground (mind->maze, next) ||
      lab_span (next, mind->hero) > LAB_NOTICE_STEPS + FLANK_STEPS)
    return GK_NO_CELL;
  return lab_span (next, mind->hero) >= FLANK_STEPS || is_on_flank (mind, next) ? next : GK_NO_CELL;
}

/* It comes straight on where there is no way round, or only a long one. */
static GkDirection
circle_round (const LabMind *mind)
{
  GkGrid grid = { LAB_N_CELLS, step_on_flank, mind };
  gint16 steps[LAB_N_CELLS];

  if (lab_maze_is_solid (mind->maze, mind->hero))
    return GK_NOWHERE;
  gk_grid_measure_from (&grid, mind->hero, steps);
  if (steps[mind->cell] >
        lab_maze_enemy_steps (mind->maze, mind->hero)[mind->cell] + FLANK_DETOUR_STEPS ||
      steps[mind->cell] == GK_UNREACHABLE)
    return stalk (mind);
  return gk_grid_descend (&grid, steps, mind->cell, mind->enemy->mover.heading);
}

static GkDirection
rush (const LabMind *mind)
{
  GkDirection aim = mind->enemy->aim;

  return lab_maze_is_ground (mind->maze, lab_beside (mind->cell, aim)) ? aim : GK_NOWHERE;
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
    .tell = LAB_TELL_LANTERN,
    .beat_steps = 9,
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
    .beat_steps = 6,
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
    .choose_step = stalk,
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
    .choose_step = stalk,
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
    .tell = LAB_TELL_TARGET,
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
    .tell = LAB_TELL_TARGET,
    .range = 6,
    .hearing = 4,
    .calm_ticks_per_cell = 24,
    .hunt_ticks_per_cell = 10,
    .warning_ticks = 30,
    .hunt_ticks = 150,
    .rest_ticks = 75,
    .notice = notice_ahead_of_hero,
    .choose_step = go_to_target,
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
    .beat_steps = 4,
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
    .tell = LAB_TELL_LANE,
    .beat_steps = 5,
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
set_mood (LabEnemy *enemy, LabMood mood, int ticks)
{
  enemy->mood = mood;
  enemy->timer = ticks;
}

static void
set_off (const LabMind *mind, GkDirection way, int ticks_per_cell)
{
  lab_mover_set_off (&mind->enemy->mover, way,
                     ticks_per_cell * 100 / lab_level_get_pace_percent (mind->maze->level));
}

static gboolean
hears_decoy (const LabMind *mind)
{
  const LabSound *decoy = &mind->world->decoy;

  return decoy->ticks_left > 0 && mind->kind->hearing > 0 &&
         is_within (mind, decoy->cell, DECOY_STEPS);
}

static gboolean
set_target (const LabMind *mind, int cell, gboolean lured)
{
  mind->enemy->target = cell;
  mind->enemy->lured = lured;
  mind->enemy->aim = direction_between (mind->cell, lured ? cell : mind->hero);
  return TRUE;
}

/* A decoy beats the hero, who beats a noise. */
static gboolean
find_target (const LabMind *mind)
{
  const LabSound *noise = &mind->world->noise;
  int noticed;

  if (hears_decoy (mind))
    return set_target (mind, mind->world->decoy.cell, TRUE);

  noticed = mind->kind->notice != NULL ? mind->kind->notice (mind) : GK_NO_CELL;
  if (noticed != GK_NO_CELL)
    return set_target (mind, noticed, FALSE);

  if (noise->ticks_left > 0 && mind->kind->hearing > 0 &&
      is_within (mind, noise->cell, mind->kind->hearing))
    return set_target (mind, noise->cell, TRUE);
  return FALSE;
}

static void
keep_watch (const LabMind *mind, GArray *events)
{
  LabEnemy *enemy = mind->enemy;
  GkDirection way;

  if (enemy->timer == 0 && find_target (mind))
    {
      set_mood (enemy, LAB_WARNING, mind->kind->warning_ticks);
      lab_emit (events, LAB_EVENT_NOTICED, lab_centre (mind->cell), 0);
      if (enemy->aim != GK_NOWHERE)
        enemy->mover.heading = enemy->aim;
      return;
    }

  way = step_toward (mind->maze, &enemy->mover,
                     enemy->homeward ? mind->post->home : mind->post->far_end);
  if (way != GK_NOWHERE)
    set_off (mind, way, mind->kind->calm_ticks_per_cell);
  else if (mind->post->home != mind->post->far_end)
    {
      enemy->homeward = !enemy->homeward;
      set_mood (enemy, LAB_TURNING, TURN_TICKS);
    }
}

static void
hunt (const LabMind *mind, GArray *events)
{
  LabEnemy *enemy = mind->enemy;
  gboolean decoyed = hears_decoy (mind);
  GkDirection way;

  if (decoyed || enemy->lured)
    find_target (mind);

  way = enemy->lured || mind->kind->choose_step == NULL ? go_to_target (mind)
                                                        : mind->kind->choose_step (mind);
  if (way != GK_NOWHERE && (enemy->timer > 0 || decoyed))
    set_off (mind, way, mind->kind->hunt_ticks_per_cell);
  else if (!decoyed)
    {
      set_mood (enemy, LAB_RESTING, mind->kind->rest_ticks);
      if (mind->kind->tell == LAB_TELL_LANE)
        lab_emit (events, LAB_EVENT_DAZED, lab_centre (mind->cell), 0);
    }
}

static void
decide (const LabMind *mind, GArray *events)
{
  LabEnemy *enemy = mind->enemy;

  if (enemy->timer == 0 && enemy->mood == LAB_TURNING)
    set_mood (enemy, LAB_CALM, 0);
  else if (enemy->timer == 0 && enemy->mood == LAB_WARNING)
    set_mood (enemy, LAB_HUNTING, mind->kind->hunt_ticks);
  else if (enemy->timer == 0 && enemy->mood == LAB_RESTING)
    set_mood (enemy, LAB_CALM, INATTENTIVE_TICKS);

  if (enemy->mood == LAB_CALM)
    keep_watch (mind, events);
  else if (enemy->mood == LAB_HUNTING)
    hunt (mind, events);
}

void
lab_enemy_init (LabEnemy *enemy, const LabPost *post, const LabMaze *maze)
{
  GkDirection way;

  *enemy = (LabEnemy) { .mover = { .cell = post->home, .heading = GK_LEFT }, .target = post->home };
  way = step_toward (maze, &enemy->mover, post->far_end);
  if (way != GK_NOWHERE)
    enemy->mover.heading = way;
}

void
lab_enemy_step (LabEnemy *enemy,
                const LabPost *post,
                const LabWorld *world,
                const LabMaze *maze,
                GArray *events)
{
  if (enemy->timer > 0)
    enemy->timer--;

  if (enemy->mover.duration == 0)
    {
      LabMind mind = {
        .enemy = enemy,
        .kind = &kinds[post->kind],
        .post = post,
        .world = world,
        .maze = maze,
        .cell = enemy->mover.cell,
        .hero = lab_mover_get_nearest_cell (&world->hero),
      };

      decide (&mind, events);
    }
  lab_mover_advance (&enemy->mover);
}

void
lab_enemy_relent (LabEnemy *enemy, const LabPost *post)
{
  if (enemy->mood == LAB_HUNTING && kinds[post->kind].tell != LAB_TELL_LANE)
    set_mood (enemy, LAB_CALM, LAB_SAFE_TICKS + INATTENTIVE_TICKS);
}
