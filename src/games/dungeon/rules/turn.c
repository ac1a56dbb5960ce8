#include "games/dungeon/rules/turn.h"

#include "games/dungeon/rules/ability-use.h"
#include "games/dungeon/rules/altars.h"
#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/item-use.h"
#include "games/dungeon/rules/monster-ai.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

#define FOLLOW_STEPS 2
#define STANCE_DEFENCE 3

/* The hostile monster beside @body that has the fewest hit points, or NULL. */
static DunActor *
find_weakest_neighbour (const Dungeon *game, const DunActor *body)
{
  DunActor *weakest = NULL;

  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    {
      DunActor *other = dun_actor_at (game, dun_beside (body->cell, way));

      if (other != NULL && other->kind != DUN_HERO && dun_is_hostile (other) &&
          (weakest == NULL || other->hp < weakest->hp))
        weakest = other;
    }
  return weakest;
}

static DunResult
took_turn_if (gboolean done)
{
  return done ? DUN_TOOK_TURN : DUN_REFUSED;
}

static DunResult
open_gate (Dungeon *game, const DunHero *hero, int cell)
{
  if (game->keys == 0)
    {
      dun_emit_about (game, DUN_EVENT_LOCKED, &hero->body, 0);
      return DUN_REFUSED;
    }
  game->keys--;
  game->tiles[cell] = DUN_FLOOR;
  dun_emit (game, DUN_EVENT_TRIGGERED, cell, DUN_GATE, 0);
  return DUN_TOOK_TURN;
}

static void
walk (Dungeon *game, DunHero *hero, int cell)
{
  DunActor *body = &hero->body;

  dun_enter_cell (game, body, cell);
  dun_pack_auto_take (game, hero);
  if (dun_has_talent (body, DUN_NIMBLE))
    body->stance = MAX (body->stance, STANCE_DEFENCE);
  if (dun_has_talent (body, DUN_DANCE) && body->hp > 0 &&
      find_weakest_neighbour (game, body) != NULL)
    dun_strike (game, body, find_weakest_neighbour (game, body), DUN_BY_HAND, 0);
}

static DunResult
walk_or_swing (Dungeon *game, DunHero *hero, GkDirection way)
{
  DunActor *body = &hero->body;
  int cell = dun_beside (body->cell, way);

  if (dun_can_swing (game, body, way))
    return dun_swing (game, body, way) && dun_has_talent (body, DUN_ONSLAUGHT) ? DUN_WAS_FREE
                                                                               : DUN_TOOK_TURN;
  if (game->tiles[cell] == DUN_GATE)
    return open_gate (game, hero, cell);
  /* Walking into a decoy knocks it over. */
  for (int i = 0; i < game->n_heroes; i++)
    game->heroes[i].decoy_turns *= game->heroes[i].decoy != cell;
  if (!dun_is_free (game, cell))
    return took_turn_if (dun_coop_swap (game, hero, way));
  /* A snared hero does not move, but still uses up the turn. */
  if (body->conditions[DUN_SNARED] == 0)
    walk (game, hero, cell);
  return DUN_TOOK_TURN;
}

static void
wait_in_place (Dungeon *game, DunHero *hero)
{
  hero->used_free_action = TRUE;
  if (!dun_has_talent (&hero->body, DUN_BRACE))
    return;
  hero->body.stance = MAX (hero->body.stance, STANCE_DEFENCE);
  dun_charge (game, &hero->body, find_weakest_neighbour (game, &hero->body) != NULL);
}

static int
get_cell (const GkInput *input)
{
  return input->x >= 0 && input->x < DUN_WIDTH && input->y >= 0 && input->y < DUN_HEIGHT
           ? dun_cell (input->x, input->y)
           : GK_NO_CELL;
}

/* An action that is done is free if @hero has @talent. */
static DunResult
free_with (const DunHero *hero, DunTalent talent, gboolean done)
{
  return done && dun_has_talent (&hero->body, talent) ? DUN_WAS_FREE : took_turn_if (done);
}

static DunResult
perform_input (Dungeon *game, DunHero *hero, const GkInput *input)
{
  switch (input->command)
    {
    case DUN_ABILITY:
      if (!dun_use_ability (game, hero, input->value, get_cell (input)))
        return DUN_REFUSED;
      /* A guard lasts for the turn, so it must be what the turn is spent on. */
      hero->used_free_action |= hero->body.parries;
      return free_with (hero, DUN_FLOW, TRUE);
    case DUN_USE:
      return free_with (hero, DUN_QUICK_HANDS,
                        dun_use_item (game, hero, input->value, get_cell (input)));
    case DUN_GIVE:
      return took_turn_if (dun_coop_give (game, hero, input->value));
    case DUN_DROP:
      return took_turn_if (dun_pack_drop (game, hero, input->value));
    case DUN_TAKE:
      return took_turn_if (dun_pack_take (game, hero) || dun_pay_altar (game, hero));
    default:
      if (input->pressed != GK_NOWHERE)
        return walk_or_swing (game, hero, input->pressed);
      if (input->action)
        wait_in_place (game, hero);
      return took_turn_if (input->action);
    }
}

/* A stunned hero loses one turn, however many stuns hit them. */
static void
end_turn (Dungeon *game, DunHero *hero)
{
  int *stun = &hero->body.conditions[DUN_STUNNED];

  hero->phase = *stun > 0 && hero->phase == DUN_ACTED ? DUN_SKIPPING : DUN_TO_ACT;
  if (hero->phase == DUN_TO_ACT)
    *stun = 0;
  hero->used_free_action = hero->is_flowing = hero->body.parries = FALSE;
  hero->body.stance = 0;
  hero->decoy_turns -= hero->decoy_turns > 0;
  hero->turns++;
  game->turn = MAX (game->turn, hero->turns);
}

/* Advances the part of the world around @mover by a turn, or all of it if @mover is NULL. */
static void
step_world (Dungeon *game, const DunHero *mover)
{
  gboolean moves[DUN_MAX_HEROES] = { FALSE };

  for (int i = 0; i < game->n_heroes; i++)
    {
      moves[i] = dun_is_active (&game->heroes[i]) && game->heroes[i].phase != DUN_TO_ACT;
      if (moves[i])
        dun_tick_conditions (game, &game->heroes[i].body);
    }
  dun_explode_kegs (game);
  dun_monsters_act (game, mover);
  dun_spread_fire (game, mover);
  for (int i = 0; i < game->n_heroes; i++)
    if (moves[i])
      end_turn (game, &game->heroes[i]);
}

/* Returns whether a step was due. */
static gboolean
step_if_due (Dungeon *game)
{
  for (const DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    {
      const DunHero *friend = dun_get_friend (game, hero);
      gboolean ahead = friend != NULL && friend->phase == DUN_TO_ACT;

      if (!dun_is_active (hero) || hero->phase == DUN_TO_ACT || (ahead && dun_share_fight (game)))
        continue;
      step_world (game, ahead ? hero : NULL);
      return TRUE;
    }
  return FALSE;
}

void
dun_advance_world (Dungeon *game)
{
  while (step_if_due (game))
    ;
  dun_move_portcullises (game);
  if (game->cause != NULL)
    game->outcome = GK_LOST;
}

gboolean
dun_can_act (const DunHero *hero)
{
  return dun_is_active (hero) && (hero->phase == DUN_TO_ACT || hero->n_offers > 0);
}

DunResult
dun_take_turn (Dungeon *game, DunHero *hero, const GkInput *input)
{
  gboolean is_hasted = hero->body.conditions[DUN_HASTED] > 0;
  DunResult result;

  /* A dead hero can still flag a cell. */
  if (input->command == DUN_FLAG)
    dun_coop_flag (game, hero, get_cell (input));
  if (input->command == DUN_FLAG || !dun_can_act (hero))
    return DUN_REFUSED;
  if (hero->n_offers > 0)
    {
      if (input->command != DUN_CHOOSE_BOON || input->value < 0 || input->value >= hero->n_offers)
        return DUN_REFUSED;
      dun_hero_take_boon (game, hero, input->value);
      return DUN_WAS_FREE;
    }
  hero->phase = DUN_ACTED;
  result = perform_input (game, hero, input);
  dun_explode_kegs (game);
  hero->phase = DUN_TO_ACT;
  if (result == DUN_REFUSED)
    return result;

  result =
    (result == DUN_WAS_FREE || is_hasted) && !hero->used_free_action ? DUN_WAS_FREE : DUN_TOOK_TURN;
  hero->used_free_action = TRUE;
  hero->phase = result == DUN_TOOK_TURN ? DUN_ACTED : DUN_TO_ACT;
  hero->displaced = FALSE;
  hero->ready_to_climb &= game->tiles[hero->body.cell] == DUN_STAIRS;
  dun_advance_world (game);
  return result;
}

gboolean
dun_can_climb (const Dungeon *game, const DunHero *hero)
{
  const DunHero *friend = dun_get_friend (game, hero);

  if (!dun_is_active (hero) || hero->n_offers > 0 || dun_find_guardian (game) != NULL)
    return FALSE;
  if (friend == NULL || !friend->ready_to_climb)
    return game->tiles[hero->body.cell] == DUN_STAIRS && (friend == NULL || !hero->ready_to_climb);
  return dun_distance (hero->body.cell, friend->body.cell) <= FOLLOW_STEPS ||
         !dun_is_in_fight (game, hero);
}
