#include "games/labyrinth/bots/bots.h"

#include "games/labyrinth/bots/human.h"
#include "games/labyrinth/content/actions.h"
#include "games/labyrinth/generate/solver.h"
#include "games/labyrinth/rules/state.h"

/* What a bot has computed for the current level. */
typedef struct
{
  int level;
  LabPath *path;
  GByteArray *moves;
  int first_tick; /* the tick at which @moves begins */
  LabHuman *human;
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
  g_clear_pointer (&memory->human, g_free);
}

static void
free_memory (gpointer memory)
{
  clear_memory (memory);
  g_free (memory);
}

/* Between levels. It takes the first perk with which the levels' solutions still hold. */
static GkInput
choose_perk (const Labyrinth *game)
{
  LabPerk offers[LAB_N_OFFERS];
  int choice = 0;

  if (!labyrinth_is_choosing (game))
    return (GkInput) { 0 };
  labyrinth_get_offers (game, offers);
  while (choice < LAB_N_OFFERS - 1 && lab_perk_kind (offers[choice])->changes_enemies)
    choice++;
  return (GkInput) { .action = TRUE, .command = LAB_COMMAND_POINT, .x = choice };
}

/* Resets @memory when a level begins. Returns FALSE if no level is being played. */
static gboolean
update_memory (Memory *memory, const Labyrinth *game)
{
  if (game->phase > LAB_RUNNING || labyrinth_is_choosing (game))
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
    return choose_perk (game);
  /* A hero who was stopped between two cells needs a press to go on. */
  if (game->is_held && game->world.hero.duration > 0)
    return (GkInput) { .pressed = game->world.hero.heading };
  return lab_path_follow (memory->path, game->maze, &game->world);
}

static void
find_solution (Memory *memory, const Labyrinth *game)
{
  LabObstacle obstacle;

  memory->first_tick = game->world.tick;
  if (game->phase == LAB_READY && game->maze->solution != NULL &&
      !lab_twist_changes_enemies (game->leg.twist))
    memory->moves = g_byte_array_ref (game->maze->solution);
  else
    memory->moves =
      lab_solve (game->maze, memory->path, &game->world, LAB_MAX_MARGIN_TICKS / 2, &obstacle);
}

/* Plays the solver's solution, or follows the shortest path if there is none. */
static GkInput
play_carefully (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Labyrinth *game = state;
  int elapsed;

  if (!update_memory (memory, game))
    return choose_perk (game);
  if (game->world.hero.duration > 0)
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

static GkInput
play_as_human (Memory *memory, const Labyrinth *game, gboolean is_greedy)
{
  if (!update_memory (memory, game))
    return choose_perk (game);
  if (memory->human == NULL)
    memory->human = lab_human_new (game, is_greedy);
  return lab_human_play (memory->human, game);
}

static GkInput
play_for_door (gpointer memory, const GkState *state)
{
  return play_as_human (memory, state, FALSE);
}

GkInput
lab_bot_play_greedily (gpointer memory, const GkState *state)
{
  return play_as_human (memory, state, TRUE);
}

const GkBotRules lab_bots = { create, free_memory, play_recklessly, play_carefully,
                              .human = play_for_door };
