#include "games/dungeon/bots/bots.h"

#include "games/dungeon/bots/gear.h"
#include "games/dungeon/bots/tactics.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/turn.h"

/* After this many turns on one floor, the careful bot stops exploring and heads for the exit. */
#define PATIENCE_TURNS 900

typedef struct
{
  int floor;
  int arrival_turn;
  int foe_cell;        /* where a monster was last seen, or GK_NO_CELL */
  int guardian_cell;   /* the same for the guardian */
  const DunHero *hero; /* in the state that is being looked at */
} Memory;

typedef struct
{
  Memory memories[DUN_MAX_HEROES];
  int last_player;
} Bots;

static gpointer
create (void)
{
  return g_new0 (Bots, 1);
}

static Memory *
update_memory (Bots *bots, const Dungeon *game, int player)
{
  Memory *memory = &bots->memories[player];
  const DunHero *hero = &game->heroes[player];
  const DunActor *guardian = dun_find_guardian (game);

  if (memory->floor != game->floor)
    *memory = (Memory) { game->floor, hero->turns, GK_NO_CELL, GK_NO_CELL };
  memory->hero = hero;
  if (guardian != NULL && game->visible[guardian->cell])
    memory->guardian_cell = guardian->cell;
  else if (guardian == NULL || memory->guardian_cell == hero->body.cell)
    memory->guardian_cell = GK_NO_CELL;
  return memory;
}

static gboolean
has_time_left (const Memory *memory)
{
  return memory->hero->turns - memory->arrival_turn <= PATIENCE_TURNS;
}

static gboolean
is_out_of_sight (const Dungeon *game, int cell, gconstpointer data)
{
  return !game->visible[cell] && cell % 97 == game->turn / 60 % 97;
}

/* Goes to the guardian or up the stairs, or explores to find them. */
static GkInput
head_for_exit (const Memory *memory, const Dungeon *game)
{
  const DunHero *hero = memory->hero;
  int goal =
    dun_find_guardian (game) != NULL ? memory->guardian_cell : dun_find_known (game, DUN_STAIRS);
  GkDirection way = dun_route_to (game, hero, goal, TRUE);

  if (dun_can_climb (game, hero))
    return (GkInput) { .command = DUN_CLIMB };
  if (hero->ready_to_climb)
    return (GkInput) { .action = TRUE };
  if (way == GK_NOWHERE)
    way = dun_route_explore (game, hero, TRUE);
  /* The guardian has moved away, so search the floor for it. */
  if (way == GK_NOWHERE)
    way = dun_route_find (game, hero, is_out_of_sight, NULL, TRUE);
  return (GkInput) { .pressed = way, .action = TRUE };
}

static GkInput
choose_recklessly (const Memory *memory, const Dungeon *game)
{
  const DunHero *hero = memory->hero;
  const DunActor *threat = dun_find_threat (game, hero);
  if (hero->n_offers > 0)
    return (GkInput) { .command = DUN_CHOOSE_BOON };
  if (threat != NULL && dun_distance (threat->cell, hero->body.cell) == 1)
    return (GkInput) { .pressed = dun_direction_to (hero->body.cell, threat->cell) };
  return head_for_exit (memory, game);
}

static gboolean
is_goal_far_from_guardian (const Dungeon *game, int cell, gconstpointer data)
{
  const Memory *memory = data;

  return dun_is_explore_goal (game, cell, &memory->hero->body) &&
         (memory->guardian_cell == GK_NO_CELL || dun_distance (cell, memory->guardian_cell) > 9);
}

/* The next step in collecting items and exploring. It keeps away from the guardian. */
static GkDirection
clear_floor (Memory *memory, const Dungeon *game)
{
  const DunHero *hero = memory->hero;
  GkDirection way = dun_route_to (game, hero, memory->foe_cell, FALSE);
  int spring = dun_find_known (game, DUN_SPRING);

  if (way != GK_NOWHERE)
    return way;
  memory->foe_cell = GK_NO_CELL;
  if (2 * hero->body.hp <= hero->body.powers.hp)
    way = dun_route_to (game, hero, spring, FALSE);
  if (way == GK_NOWHERE)
    way = dun_route_to (game, hero, dun_bot_find_wanted_loot (game, hero), FALSE);
  if (way == GK_NOWHERE)
    way = dun_route_find (game, hero, is_goal_far_from_guardian, memory, FALSE);
  if (way == GK_NOWHERE && 4 * hero->body.hp <= 3 * hero->body.powers.hp)
    way = dun_route_to (game, hero, spring, FALSE);
  return way;
}

/* Hurry after too long on the floor, or when badly hurt with no spring known, because climbing
 * heals. */
static gboolean
should_hurry (const Memory *memory, const Dungeon *game)
{
  const DunActor *body = &memory->hero->body;

  return !has_time_left (memory) ||
         (3 * body->hp <= body->powers.hp && dun_find_known (game, DUN_SPRING) == GK_NO_CELL &&
          dun_find_known (game, DUN_STAIRS) != GK_NO_CELL && dun_find_guardian (game) == NULL);
}

static GkInput
choose_carefully (Memory *memory, const Dungeon *game)
{
  const DunHero *hero = memory->hero;
  const DunActor *foe = dun_bot_find_foe (game, hero);
  GkInput input = { 0 };

  if (hero->n_offers > 0)
    return (GkInput) { .command = DUN_CHOOSE_BOON, .value = dun_bot_choose_boon (hero) };
  if (foe != NULL && dun_can_climb (game, hero) && should_hurry (memory, game))
    return (GkInput) { .command = DUN_CLIMB };
  if (foe != NULL && (dun_distance (foe->cell, hero->body.cell) == 1 || has_time_left (memory) ||
                      dun_has (foe, DUN_GUARDS)))
    {
      memory->foe_cell = foe->cell;
      return dun_bot_fight (game, hero);
    }
  if (dun_bot_manage_pack (game, hero, &input))
    return input;
  if (!should_hurry (memory, game))
    input.pressed = clear_floor (memory, game);
  return dun_bot_step_safely (game, hero,
                              input.pressed != GK_NOWHERE ? input : head_for_exit (memory, game));
}

/* Sets the player of @input, and waits instead if @input would undo a swap or try one while
 * snared. */
static GkInput
avoid_bad_swap (const Dungeon *game, int player, GkInput input)
{
  const DunHero *hero = &game->heroes[player];
  const DunHero *friend = dun_get_friend_beside (game, hero, input.pressed);

  if (friend != NULL && !dun_can_swing (game, &hero->body, input.pressed) &&
      (hero->displaced || !dun_can_swap (hero, friend)))
    input = (GkInput) { .action = TRUE };
  input.player = player;
  return input;
}

GkInput
dun_bot_play_carefully (gpointer memory, const GkState *state, int player)
{
  g_return_val_if_fail (memory != NULL, (GkInput) { 0 });
  g_return_val_if_fail (player >= 0 && player < DUN_MAX_HEROES, (GkInput) { 0 });

  return avoid_bad_swap (state, player,
                         choose_carefully (update_memory (memory, state, player), state));
}

/* One bot plays both heroes, alternating between them. */
static int
choose_player (Bots *bots, const Dungeon *game)
{
  int other = (bots->last_player + 1) % game->n_heroes;

  if (dun_can_act (&game->heroes[other]))
    bots->last_player = other;
  return bots->last_player;
}

static GkInput
play_recklessly (gpointer bots, const GkState *state)
{
  int player = choose_player (bots, state);

  return avoid_bad_swap (state, player,
                         choose_recklessly (update_memory (bots, state, player), state));
}

static GkInput
play_carefully (gpointer bots, const GkState *state)
{
  return dun_bot_play_carefully (bots, state, choose_player (bots, state));
}

const GkBotRules dun_bots = { create, g_free, play_recklessly, play_carefully };
