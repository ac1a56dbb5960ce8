#include "games/labyrinth/bots/bots.h"

#include "games/labyrinth/generate/solver.h"
#include "games/labyrinth/rules/state.h"

/* What a bot has computed for the current level. */
typedef struct
{
  int level;
  LabPath *path;
  GByteArray *moves;
  int first_tick; /* the tick at which @moves begins */
} Memory;

static gpointer
create (void)
{
  return g_new0 (Memory, 1);
}

static void
clear_memory (Memory *memory)
{
  g_clear_pointer (&memory->path, g_free);
  g_clear_pointer (&memory->moves, g_byte_array_unref);
}

static void
free_memory (gpointer memory)
{
  clear_memory (memory);
  g_free (memory);
}

/* Resets @memory when a level begins. Returns FALSE if no level is being played. */
static gboolean
update_memory (Memory *memory, const Labyrinth *game)
{
  if (game->phase != LAB_READY && game->phase != LAB_RUNNING)
    return FALSE;

  if (game->phase == LAB_READY || memory->level != game->maze->level)
    {
      clear_memory (memory);
      memory->level = game->maze->level;
      memory->path = lab_path_new (game->maze);
    }
  return TRUE;
}

static GkInput
play_recklessly (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Labyrinth *game = state;

  if (!update_memory (memory, game))
    return (GkInput) { 0 };
  return lab_path_follow (memory->path, game->maze, &game->world);
}

static void
find_solution (Memory *memory, const Labyrinth *game)
{
  LabObstacle obstacle;

  memory->first_tick = game->world.tick;
  if (game->phase == LAB_READY && game->maze->solution != NULL)
    memory->moves = g_byte_array_ref (game->maze->solution);
  else
    memory->moves = lab_solve (game->maze, memory->path, &game->world, &obstacle);
}

/* Plays the solver's solution, or follows the shortest path if there is none. */
static GkInput
play_carefully (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Labyrinth *game = state;
  int elapsed;

  if (!update_memory (memory, game) || game->world.hero.duration > 0)
    return (GkInput) { 0 };
  if (memory->moves == NULL)
    find_solution (memory, game);

  elapsed = game->world.tick - memory->first_tick;
  if (memory->moves == NULL || elapsed >= (int) memory->moves->len * LAB_HERO_TICKS_PER_CELL)
    return lab_path_follow (memory->path, game->maze, &game->world);
  if (elapsed % LAB_HERO_TICKS_PER_CELL != 0)
    return (GkInput) { 0 };
  return (GkInput) { .pressed = memory->moves->data[elapsed / LAB_HERO_TICKS_PER_CELL] };
}

const GkBotRules lab_bots = { create, free_memory, play_recklessly, play_carefully };
