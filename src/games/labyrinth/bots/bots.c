#include "games/labyrinth/bots/bots.h"

#include "games/labyrinth/generate/proof.h"
#include "games/labyrinth/rules/state.h"

/* What a bot has worked out about the level that it is on. */
typedef struct
{
  int level;
  LabWay *way;
  GByteArray *moves;
  int first_tick; /* of the moves */
} Memory;

static gpointer
create (void)
{
  return g_new0 (Memory, 1);
}

static void
forget (Memory *memory)
{
  g_clear_pointer (&memory->way, g_free);
  g_clear_pointer (&memory->moves, g_byte_array_unref);
}

static void
free_memory (gpointer memory)
{
  forget (memory);
  g_free (memory);
}

/* Returns whether there is a level to play. */
static gboolean
look_around (Memory *memory, const Labyrinth *game)
{
  if (game->phase != LAB_READY && game->phase != LAB_RUNNING)
    return FALSE;

  if (game->phase == LAB_READY || memory->level != game->maze->level)
    {
      forget (memory);
      memory->level = game->maze->level;
      memory->way = lab_way_new (game->maze);
    }
  return TRUE;
}

static GkInput
play_recklessly (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Labyrinth *game = state;

  if (!look_around (memory, game))
    return (GkInput) { 0 };
  return lab_way_follow (memory->way, game->maze, &game->world);
}

static void
plan (Memory *memory, const Labyrinth *game)
{
  LabObstacle obstacle;

  memory->first_tick = game->world.tick;
  if (game->phase == LAB_READY && game->maze->proof != NULL)
    memory->moves = g_byte_array_ref (game->maze->proof);
  else
    memory->moves = lab_prove (game->maze, memory->way, &game->world, &obstacle);
}

/* Plays the run that the proof found. */
static GkInput
play_carefully (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Labyrinth *game = state;
  int elapsed;

  if (!look_around (memory, game) || game->world.hero.duration > 0)
    return (GkInput) { 0 };
  if (memory->moves == NULL)
    plan (memory, game);

  elapsed = game->world.tick - memory->first_tick;
  if (memory->moves == NULL || elapsed >= (int) memory->moves->len * LAB_HERO_TICKS_PER_CELL)
    return lab_way_follow (memory->way, game->maze, &game->world);
  if (elapsed % LAB_HERO_TICKS_PER_CELL != 0)
    return (GkInput) { 0 };
  return (GkInput) { .pressed = memory->moves->data[elapsed / LAB_HERO_TICKS_PER_CELL] };
}

const GkBotRules lab_bots = { create, free_memory, play_recklessly, play_carefully };
