#include "games/labyrinth/bots/way-out.h"

#include "games/labyrinth/bots/way-out-plan.h"
#include "games/labyrinth/bots/way-out-sight.h"
#include "games/labyrinth/rules/enemy-ai.h"

/* The least between two presses. */
#define PRESS_TICKS (LAB_TICK_HZ / 5)
/* Between two cells, it checks its plan this often. */
#define CHECK_TICKS 3

/* Out of danger means at least this far from an enemy, and from the gloom. */
#define SAFE_UNITS (2 * LAB_CELL_UNITS)
#define SAFE_GLOOM_TICKS LAB_TICK_HZ

typedef struct
{
  LabSight sight;
  LabEscape plan;
  int next_press_tick; /* before which it presses no key */
  int next_move_tick;  /* at which a wait ends */
  GkDirection held;
} Memory;

static void
clear (gpointer data)
{
  Memory *memory = data;

  lab_sight_clear (&memory->sight);
}

/* A press that only keeps the hero going is as good as a key that is held. */
static void
watch (gpointer data, const GkState *state, const GkInput *input)
{
  Memory *memory = data;
  const Labyrinth *game = state;

  lab_sight_look (&memory->sight, game);
  lab_perception_note_input (&memory->sight.perception, game, *input);
  if (input->pressed != GK_NOWHERE && input->pressed != game->world.hero.heading)
    memory->next_press_tick = game->world.tick + PRESS_TICKS;
  memory->held = game->world.hero.duration > 0 ? game->world.hero.heading : input->held;
  if (input->pressed != GK_NOWHERE)
    memory->held = input->pressed;
}

/* Returns the work that it took. */
static int
review_plan (Memory *memory, const Labyrinth *game)
{
  lab_sight_believe (&memory->sight, game);
  return LAB_ESCAPE_MOVES + (lab_escape_holds (&memory->plan, &memory->sight.belief)
                               ? 0
                               : lab_escape_make (&memory->plan, &memory->sight.belief));
}

/* Makes the next move of the plan, unless that needs a press and it is too soon for one. */
static GkDirection
begin_move (Memory *memory, int tick)
{
  GkDirection move = memory->plan.moves[0];

  if (move != GK_NOWHERE && move != memory->held && tick < memory->next_press_tick)
    {
      memory->next_move_tick = memory->next_press_tick;
      return GK_NOWHERE;
    }
  memory->next_move_tick = move == GK_NOWHERE ? tick + LAB_HERO_TICKS_PER_CELL : tick;
  return lab_escape_take_move (&memory->plan);
}

/* It makes a move at a cell's centre and holds the key until the next, unless it has to turn back.
 */
static int
play (gpointer data, const GkState *state, GkInput *input)
{
  Memory *memory = data;
  const Labyrinth *game = state;
  const LabMover *hero = &game->world.hero;
  int tick = game->world.tick, work = 1;

  lab_sight_look (&memory->sight, game);
  if (hero->duration == 0 && tick >= memory->next_move_tick)
    {
      work += review_plan (memory, game);
      if (memory->plan.n_moves == 0)
        return 0;
      input->held = begin_move (memory, tick);
    }
  else if (hero->duration > 0)
    {
      if (hero->progress % CHECK_TICKS == 0 && tick >= memory->next_press_tick)
        work += review_plan (memory, game);
      input->held = memory->plan.turns_back ? gk_direction_opposite (hero->heading) : memory->held;
      memory->plan.turns_back = FALSE;
    }
  input->pressed = input->held != memory->held ? input->held : GK_NOWHERE;
  if (input->pressed != GK_NOWHERE)
    memory->next_press_tick = tick + PRESS_TICKS;
  memory->held = input->held;
  lab_perception_note_input (&memory->sight.perception, game, *input);
  return work;
}

static gboolean
has_hit (const Labyrinth *dead, int index)
{
  const LabEnemy *enemy = &dead->world.enemies[index];
  LabPoint hero = lab_mover_get_position (&dead->world.hero);

  return dead->maze->placements[index].kind == dead->last_enemy &&
         (lab_point_distance (hero, lab_mover_get_position (&enemy->mover)) < LAB_TOUCH_UNITS ||
          lab_enemy_trail_touches (enemy, LAB_TRAIL_CELLS - 1, hero));
}

/* A level with the gloom says so, and shows it from the start. */
static gboolean
shows_killer (const GkState *state, const GkState *dead_state)
{
  const Labyrinth *game = state, *dead = dead_state;

  for (int i = 0; i < dead->maze->n_enemies && !dead->was_gloom; i++)
    if (has_hit (dead, i))
      return lab_is_enemy_shown (&game->world, game->maze, i);
  return dead->was_gloom;
}

static gboolean
can_begin (const GkState *state, const GkInput *input)
{
  const Labyrinth *game = state;

  return game->phase == LAB_RUNNING && !game->is_held && game->world.buffered_press == GK_NOWHERE &&
         game->world.hero.progress % CHECK_TICKS == 0;
}

static GkDanger
judge (const GkState *state)
{
  const Labyrinth *game = state;
  const LabWorld *world = &game->world;
  int cell = lab_mover_get_nearest_cell (&world->hero);

  if (game->phase == LAB_CLEARED)
    return GK_DANGER_OVER;
  return world->safe_ticks == 0 && lab_measure_room (world, game->maze, SAFE_UNITS) == SAFE_UNITS &&
             lab_world_get_ticks_to_gloom (world, game->maze, cell) >= SAFE_GLOOM_TICKS
           ? GK_OUT_OF_DANGER
           : GK_IN_DANGER;
}

/* Its work is counted in ticks played, and in worlds that a search may keep. */
const GkWayOutRules lab_way_out = {
  .max_back = 12 * LAB_TICK_HZ,
  .stride = CHECK_TICKS,
  .max_work = 200000,
  .min_after = 3 * LAB_TICK_HZ,
  .max_after = 8 * LAB_TICK_HZ,
  .proof = 2 * LAB_TICK_HZ,
  .shows_killer = shows_killer,
  .reaction = LAB_REACTION_TICKS,
  .can_begin = can_begin,
  .memory_size = sizeof (Memory),
  .clear = clear,
  .n_watched = LAB_REACTION_TICKS,
  .watch = watch,
  .play = play,
  .judge = judge,
};
