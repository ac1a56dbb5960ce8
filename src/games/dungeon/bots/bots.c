#include "games/dungeon/bots/bots.h"

#include "games/dungeon/bots/errands.h"
#include "games/dungeon/bots/gear.h"
#include "games/dungeon/bots/habit.h"
#include "games/dungeon/bots/tactics.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/turn.h"

/* After this many turns on one floor, the careful bot stops exploring and heads for the exit. */
#define PATIENCE_TURNS 450
/* After this many turns in which no monster has lost health, it fights by rote, which closes in. */
#define STALEMATE_TURNS 12
/* After this many, it no longer dodges either. */
#define DEADLOCK_TURNS 40

/* How a bot that explores and collects things fights. */
typedef enum
{
  BY_ROTE,
  WITHOUT_ABILITIES,
  WITH_ABILITIES,
} Style;

typedef struct
{
  int floor;
  int arrival_turn;
  int foe_cell;                    /* where a monster was last seen, or GK_NO_CELL */
  int guardian_cell;               /* the same for the guardian */
  int lowest_hp[DUN_MAX_MONSTERS]; /* that each monster has been seen with, or 0 */
  int idle_turns;                  /* of fighting, since one of those last fell */
  const DunHero *hero;             /* in the state that is being looked at */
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
  for (int i = 0; i < game->n_monsters; i++)
    if (game->visible[game->monsters[i].cell] && game->monsters[i].hp > 0 &&
        (memory->lowest_hp[i] == 0 || game->monsters[i].hp < memory->lowest_hp[i]))
      {
        memory->lowest_hp[i] = game->monsters[i].hp;
        memory->idle_turns = 0;
      }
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
  if (way == GK_NOWHERE && dun_find_guardian (game) != NULL)
    way = dun_route_to (game, hero, dun_find_known (game, DUN_RUNE), TRUE);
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

/* The next step in collecting items and exploring. It crosses a rune last, and only when it is
 * well. */
static GkDirection
clear_floor (const Memory *memory, const Dungeon *game, Style style)
{
  const DunHero *hero = memory->hero;
  GkDirection way = GK_NOWHERE;
  int spring = dun_find_known (game, DUN_SPRING);

  if (2 * hero->body.hp <= hero->body.powers.hp)
    way = dun_route_to (game, hero, spring, FALSE);
  if (way == GK_NOWHERE)
    way = dun_bot_run_errand (game, hero);
  if (way == GK_NOWHERE)
    way = dun_route_explore (game, hero, FALSE);
  if (way == GK_NOWHERE && 4 * hero->body.hp <= 3 * hero->body.powers.hp)
    way = dun_route_to (game, hero, spring, FALSE);
  if (way == GK_NOWHERE && style != BY_ROTE && 4 * hero->body.hp >= 3 * hero->body.powers.hp)
    way = dun_route_to (game, hero, dun_find_known (game, DUN_RUNE), FALSE);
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
fight (Memory *memory, const Dungeon *game, const DunActor *foe, Style style)
{
  const DunHero *hero = memory->hero;
  GkInput by_rote = dun_bot_fight_by_rote (game, hero, foe);

  if (style == BY_ROTE && 3 * hero->body.hp <= hero->body.powers.hp &&
      dun_bot_find_healing (game, hero) >= 0)
    return (GkInput) { .command = DUN_USE, .value = dun_bot_find_healing (game, hero) };
  if (++memory->idle_turns > DEADLOCK_TURNS && dun_distance (hero->body.cell, foe->cell) > 1)
    return (GkInput) { .pressed = dun_route_to (game, hero, memory->foe_cell, TRUE),
                       .action = TRUE };
  if (style == BY_ROTE || memory->idle_turns > DEADLOCK_TURNS ||
      (memory->idle_turns > STALEMATE_TURNS && dun_distance (hero->body.cell, foe->cell) > 1))
    return by_rote;
  return dun_bot_fight (game, hero, style == WITH_ABILITIES);
}

/* The next step to where a monster was last seen. A hero whom the friend has just swapped off that
 * cell has been there, or the two might take turns at that for ever. */
static GkDirection
follow_lost_foe (Memory *memory, const Dungeon *game)
{
  const DunHero *hero = memory->hero;
  GkDirection way = dun_route_to (game, hero, memory->foe_cell, TRUE);

  if (way != GK_NOWHERE &&
      !(hero->displaced && dun_beside (hero->body.cell, way) == memory->foe_cell))
    return way;
  memory->foe_cell = GK_NO_CELL;
  return GK_NOWHERE;
}

static GkInput
choose_carefully (Memory *memory, const Dungeon *game, Style style)
{
  const DunHero *hero = memory->hero;
  const DunActor *foe = dun_bot_find_foe (game, hero);
  GkInput input = { 0 };

  if (hero->n_offers > 0)
    return (GkInput) { .command = DUN_CHOOSE_BOON, .value = dun_bot_choose_boon (game, hero) };
  if (foe != NULL && dun_can_climb (game, hero) && should_hurry (memory, game))
    return (GkInput) { .command = DUN_CLIMB };
  if (foe != NULL && (has_time_left (memory) || !dun_is_fleeing (foe)) &&
      dun_route_to (game, hero, foe->cell, TRUE) != GK_NOWHERE)
    {
      /* In a deadlock it keeps to one goal, or it might turn between two monsters for ever. */
      if (memory->idle_turns <= DEADLOCK_TURNS ||
          dun_route_to (game, hero, memory->foe_cell, TRUE) == GK_NOWHERE)
        memory->foe_cell = foe->cell;
      return fight (memory, game, foe, style);
    }
  if (dun_bot_manage_pack (game, hero, &input))
    return input;
  input.pressed = follow_lost_foe (memory, game);
  if (input.pressed == GK_NOWHERE && !should_hurry (memory, game))
    input.pressed = clear_floor (memory, game, style);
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

  return avoid_bad_swap (
    state, player, choose_carefully (update_memory (memory, state, player), state, WITH_ABILITIES));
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

static GkInput
play_in_style (gpointer bots, const GkState *state, Style style)
{
  int player = choose_player (bots, state);

  return avoid_bad_swap (state, player,
                         choose_carefully (update_memory (bots, state, player), state, style));
}

static GkInput
play_by_habit (gpointer bots, const GkState *state)
{
  return play_in_style (bots, state, BY_ROTE);
}

GkInput
dun_bot_play_without_abilities (gpointer memory, const GkState *state)
{
  return play_in_style (memory, state, WITHOUT_ABILITIES);
}

const GkBotRules dun_bots = { create, g_free, play_recklessly, play_carefully, play_by_habit };
