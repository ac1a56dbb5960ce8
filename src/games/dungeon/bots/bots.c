/* The bots go by what the party knows and sees, and by nothing else. */
#include "games/dungeon/bots/bots.h"

#include "games/dungeon/bots/gear.h"
#include "games/dungeon/bots/tactics.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/turn.h"

/* After this long on one floor, the careful bot stops tidying up and makes for the way on. */
#define PATIENCE_TURNS 900

typedef struct
{
  int floor;
  int arrival_turn;
  int quarry;          /* where a monster was last seen, or GK_NO_CELL */
  int lair;            /* the same for the guardian */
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
remember (Bots *bots, const Dungeon *game, int player)
{
  Memory *memory = &bots->memories[player];
  const DunHero *hero = &game->party[player];
  const DunActor *guardian = dun_find_guardian (game);

  if (memory->floor != game->floor)
    *memory = (Memory) { game->floor, hero->turns, GK_NO_CELL, GK_NO_CELL };
  memory->hero = hero;
  if (guardian != NULL && game->visible[guardian->cell])
    memory->lair = guardian->cell;
  else if (guardian == NULL || memory->lair == hero->body.cell)
    memory->lair = GK_NO_CELL;
  return memory;
}

static gboolean
is_patient (const Memory *memory)
{
  return memory->hero->turns - memory->arrival_turn <= PATIENCE_TURNS;
}

static gboolean
is_out_of_sight (const Dungeon *game, int cell, gconstpointer data)
{
  return !game->visible[cell] && cell % 97 == game->turn / 60 % 97;
}

/* To the guardian, up the stairs, or to where either may be. */
static GkInput
press_on (const Memory *memory, const Dungeon *game)
{
  const DunHero *hero = memory->hero;
  int goal = dun_find_guardian (game) != NULL ? memory->lair : dun_find_known (game, DUN_STAIRS);
  GkDirection way = dun_route_to (game, hero, goal, TRUE);

  if (dun_can_climb (game, hero))
    return (GkInput) { .command = DUN_CLIMB };
  if (hero->ready_to_climb)
    return (GkInput) { .action = TRUE };
  if (way == GK_NOWHERE)
    way = dun_route_explore (game, hero, TRUE);
  /* The guardian has wandered off, and the floor has to be combed for it. */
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
  if (threat != NULL && dun_span (threat->cell, hero->body.cell) == 1)
    return (GkInput) { .pressed = dun_direction_to (hero->body.cell, threat->cell) };
  return press_on (memory, game);
}

static gboolean
is_far_from_lair (const Dungeon *game, int cell, gconstpointer data)
{
  const Memory *memory = data;

  return dun_is_worth_a_look (game, cell, &memory->hero->body) &&
         (memory->lair == GK_NO_CELL || dun_span (cell, memory->lair) > 9);
}

/* Clears the floor, leaving the guardian till last. */
static GkDirection
tidy_up (Memory *memory, const Dungeon *game)
{
  const DunHero *hero = memory->hero;
  GkDirection way = dun_route_to (game, hero, memory->quarry, FALSE);
  int spring = dun_find_known (game, DUN_SPRING);

  if (way != GK_NOWHERE)
    return way;
  memory->quarry = GK_NO_CELL;
  if (2 * hero->body.hp <= hero->body.powers.hp)
    way = dun_route_to (game, hero, spring, FALSE);
  if (way == GK_NOWHERE)
    way = dun_route_to (game, hero, dun_bot_find_prize (game, hero), FALSE);
  if (way == GK_NOWHERE)
    way = dun_route_find (game, hero, is_far_from_lair, memory, FALSE);
  if (way == GK_NOWHERE && 4 * hero->body.hp <= 3 * hero->body.powers.hp)
    way = dun_route_to (game, hero, spring, FALSE);
  return way;
}

/* With nothing left to heal with, the stairs are the nearest cure. */
static gboolean
should_hurry (const Memory *memory, const Dungeon *game)
{
  const DunActor *body = &memory->hero->body;

  return !is_patient (memory) ||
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
  if (foe != NULL && (dun_span (foe->cell, hero->body.cell) == 1 || is_patient (memory) ||
                      dun_has (foe, DUN_GUARDS)))
    {
      memory->quarry = foe->cell;
      return dun_bot_fight (game, hero);
    }
  if (dun_bot_see_to_pack (game, hero, &input))
    return input;
  if (!should_hurry (memory, game))
    input.pressed = tidy_up (memory, game);
  return dun_bot_step_safely (game, hero,
                              input.pressed != GK_NOWHERE ? input : press_on (memory, game));
}

/* It waits rather than undo a swap, or try one that a snare forbids. */
static GkInput
make_way (const Dungeon *game, int player, GkInput input)
{
  const DunHero *hero = &game->party[player];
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
  return make_way (state, player, choose_carefully (remember (memory, state, player), state));
}

/* One bot plays both heroes by turns. */
static int
choose_player (Bots *bots, const Dungeon *game)
{
  int other = (bots->last_player + 1) % game->n_heroes;

  if (dun_can_act (&game->party[other]))
    bots->last_player = other;
  return bots->last_player;
}

static GkInput
play_recklessly (gpointer bots, const GkState *state)
{
  int player = choose_player (bots, state);

  return make_way (state, player, choose_recklessly (remember (bots, state, player), state));
}

static GkInput
play_carefully (gpointer bots, const GkState *state)
{
  return dun_bot_play_carefully (bots, state, choose_player (bots, state));
}

const GkBotRules dun_bots = { create, g_free, play_recklessly, play_carefully };
