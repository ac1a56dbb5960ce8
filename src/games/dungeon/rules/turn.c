#include "games/dungeon/rules/turn.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/item-use.h"
#include "games/dungeon/rules/monster-ai.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/tile-effects.h"

#define FOLLOW_STEPS 2

static gboolean
walk_or_swing (Dungeon *game, DunHero *hero, GkDirection way)
{
  DunActor *body = &hero->body;
  int cell = dun_beside (body->cell, way);

  if (dun_can_swing (game, body, way))
    dun_swing (game, body, way);
  else if (!dun_is_free (game, cell))
    return dun_coop_swap (game, hero, way);
  /* A snared hero does not move, but still uses up the turn. */
  else if (body->conditions[DUN_SNARED] == 0)
    {
      dun_enter_cell (game, body, cell);
      dun_pack_auto_take (game, hero);
    }
  return TRUE;
}

static int
get_cell (const GkInput *input)
{
  return input->x >= 0 && input->x < DUN_WIDTH && input->y >= 0 && input->y < DUN_HEIGHT
           ? dun_cell (input->x, input->y)
           : GK_NO_CELL;
}

static gboolean
perform_input (Dungeon *game, DunHero *hero, const GkInput *input)
{

  switch (input->command)
    {
    case DUN_USE:
      return dun_use_item (game, hero, input->value, get_cell (input));
    case DUN_GIVE:
      return dun_coop_give (game, hero, input->value);
    case DUN_DROP:
      return dun_pack_drop (game, hero, input->value);
    case DUN_TAKE:
      return dun_pack_take (game, hero);
    default:
      return input->pressed != GK_NOWHERE ? walk_or_swing (game, hero, input->pressed)
                                          : input->action;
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
  if (game->cause != NULL)
    game->outcome = GK_LOST;
}

gboolean
dun_can_act (const DunHero *hero)
{
  return dun_is_active (hero) && (hero->phase == DUN_TO_ACT || hero->n_offers > 0);
}

gboolean
dun_take_turn (Dungeon *game, DunHero *hero, const GkInput *input)
{
  /* A dead hero can still flag a cell. */
  if (input->command == DUN_FLAG)
    dun_coop_flag (game, hero, get_cell (input));
  if (input->command == DUN_FLAG || !dun_can_act (hero))
    return FALSE;
  if (hero->n_offers > 0)
    {
      if (input->command == DUN_CHOOSE_BOON && input->value >= 0 && input->value < hero->n_offers)
        dun_hero_take_boon (hero, input->value);
      return FALSE;
    }
  if (!perform_input (game, hero, input))
    return FALSE;

  hero->phase = DUN_ACTED;
  hero->displaced = FALSE;
  hero->ready_to_climb &= game->tiles[hero->body.cell] == DUN_STAIRS;
  dun_advance_world (game);
  return TRUE;
}

gboolean
dun_is_fatal (const Dungeon *game, const GkInput *input)
{
  g_return_val_if_fail (input->player >= 0 && input->player < DUN_MAX_HEROES, FALSE);

  g_autofree Dungeon *trial = g_memdup2 (game, sizeof *game);
  DunHero *hero = &trial->heroes[input->player];
  DunHero *friend = dun_get_friend (trial, hero);

  trial->events = NULL;
  if (!dun_take_turn (trial, hero, input))
    return FALSE;
  while (friend != NULL && dun_is_active (hero) && hero->phase != DUN_TO_ACT)
    {
      friend->phase = DUN_ACTED;
      dun_advance_world (trial);
    }
  return hero->body.hp == 0;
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
