/* The bots go by what the party knows and sees, and by nothing else. */
#include "games/dungeon/bots.h"

#include "games/dungeon/bot-gear.h"
#include "games/dungeon/bot-tactics.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/minds.h"
#include "games/dungeon/route.h"

/* After this long on one floor, the careful bot stops tidying up and makes for the way on. */
#define PATIENCE_TURNS 900

typedef struct
{
  int floor;
  int arrival_turn;
  int quarry; /* where a monster was last seen, or GK_NO_CELL */
  int lair;   /* the same for the guardian */
} Memory;

static gpointer
create (void)
{
  return g_new0 (Memory, 1);
}

static void
remember (Memory *memory, const Dungeon *game)
{
  const DunActor *guardian = dun_find_guardian (game);

  if (memory->floor != game->floor)
    *memory = (Memory){ game->floor, game->turn, GK_NO_CELL, GK_NO_CELL };
  if (guardian != NULL && game->visible[guardian->cell])
    memory->lair = guardian->cell;
  else if (guardian == NULL || memory->lair == game->party[0].body.cell)
    memory->lair = GK_NO_CELL;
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
  const DunHero *hero = &game->party[0];
  int goal = dun_find_guardian (game) != NULL ? memory->lair : dun_find_known (game, DUN_STAIRS);
  GkDirection way = dun_route_to (game, hero, goal, TRUE);

  if (dun_can_climb (game, hero))
    return (GkInput){ .command = DUN_CLIMB };
  if (way == GK_NOWHERE)
    way = dun_route_explore (game, hero, TRUE);
  /* The guardian has wandered off, and the floor has to be combed for it. */
  if (way == GK_NOWHERE)
    way = dun_route_find (game, hero, is_out_of_sight, NULL, TRUE);
  return (GkInput){ .pressed = way, .action = TRUE };
}

static GkInput
play_recklessly (gpointer memory, const GkState *state)
{
  const Dungeon *game = state;
  const DunHero *hero = &game->party[0];
  const DunActor *threat = dun_find_threat (game, hero);

  remember (memory, game);
  if (hero->n_offers > 0)
    return (GkInput){ .command = DUN_CHOOSE_BOON };
  if (threat != NULL && dun_span (threat->cell, hero->body.cell) == 1)
    return (GkInput){ .pressed = dun_direction_to (hero->body.cell, threat->cell) };
  return press_on (memory, game);
}

static gboolean
is_far_from_lair (const Dungeon *game, int cell, gconstpointer data)
{
  const Memory *memory = data;

  return dun_is_worth_a_look (game, cell, &game->party[0].body) &&
         (memory->lair == GK_NO_CELL || dun_span (cell, memory->lair) > 9);
}

/* Clears the floor, leaving the guardian till last. */
static GkDirection
tidy_up (Memory *memory, const Dungeon *game)
{
  const DunHero *hero = &game->party[0];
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
  const DunActor *body = &game->party[0].body;

  return game->turn - memory->arrival_turn > PATIENCE_TURNS ||
         (3 * body->hp <= body->powers.hp && dun_find_known (game, DUN_SPRING) == GK_NO_CELL &&
          dun_find_known (game, DUN_STAIRS) != GK_NO_CELL && dun_find_guardian (game) == NULL);
}

static GkInput
play_carefully (gpointer data, const GkState *state)
{
  Memory *memory = data;
  const Dungeon *game = state;
  const DunHero *hero = &game->party[0];
  const DunActor *foe = dun_bot_find_foe (game, hero);
  GkInput input = { 0 };

  remember (memory, game);
  if (hero->n_offers > 0)
    return (GkInput){ .command = DUN_CHOOSE_BOON, .choice = dun_bot_choose_boon (hero) };
  if (foe != NULL && dun_can_climb (game, hero) && should_hurry (memory, game))
    return (GkInput){ .command = DUN_CLIMB };
  if (foe != NULL &&
      (dun_span (foe->cell, hero->body.cell) == 1 ||
       game->turn - memory->arrival_turn <= PATIENCE_TURNS || dun_has (foe, DUN_GUARDS)))
    {
      memory->quarry = foe->cell;
      return dun_bot_fight (game);
    }
  if (dun_bot_see_to_pack (game, hero, &input))
    return input;
  if (!should_hurry (memory, game))
    input.pressed = tidy_up (memory, game);
  return dun_bot_step_safely (game, input.pressed != GK_NOWHERE ? input : press_on (memory, game));
}

const GkBotRules dun_bots = { create, g_free, play_recklessly, play_carefully };
