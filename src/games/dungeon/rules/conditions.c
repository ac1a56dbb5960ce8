#include "games/dungeon/rules/conditions.h"

#define SPREAD_STEPS 2

void
dun_heal (Dungeon *game, DunActor *actor, int amount)
{
  amount = MIN (amount, actor->powers.hp - actor->hp);
  if (amount <= 0 || actor->hp <= 0)
    return;
  actor->hp += amount;
  dun_emit_about (game, DUN_EVENT_HEALED, actor, amount);
}

gboolean
dun_is_fireproof (const Dungeon *game, const DunActor *actor)
{
  return dun_has (actor, DUN_FIREPROOF) &&
         (actor->kind == DUN_HERO || !dun_party_has (game, DUN_WHITE_HEAT));
}

static gboolean
is_immune (const Dungeon *game, const DunActor *actor, DunCondition condition)
{
  switch (condition)
    {
    case DUN_POISONED:
      return dun_has (actor, DUN_POISONPROOF);
    case DUN_BURNING:
      return dun_is_fireproof (game, actor) || game->tiles[actor->cell] == DUN_WATER;
    case DUN_STUNNED:
    case DUN_SNARED:
    case DUN_AFRAID:
      return dun_has (actor, DUN_STEADY);
    default:
      return FALSE;
    }
}

static void
set_condition (Dungeon *game, DunActor *actor, DunCondition condition, int turns)
{
  if (actor->conditions[condition] == 0)
    dun_emit_about (game, DUN_EVENT_AFFLICTED, actor, (int) condition);
  actor->conditions[condition] = MAX (actor->conditions[condition], turns);
}

void
dun_daze (Dungeon *game, DunActor *monster, int turns)
{
  if (monster->hp <= 0)
    return;
  set_condition (game, monster, DUN_STUNNED, turns);
  monster->aim = monster->streak = 0;
  monster->parries = FALSE;
}

void
dun_afflict (Dungeon *game, DunActor *actor, DunCondition condition, int turns)
{
  g_return_if_fail (condition < DUN_N_CONDITIONS);

  if (actor->hp <= 0 || is_immune (game, actor, condition))
    return;
  if (condition == DUN_STUNNED && actor->kind != DUN_HERO)
    dun_daze (game, actor, turns);
  else
    set_condition (game, actor, condition, turns);
}

void
dun_afflict_near (Dungeon *game, const DunActor *monster, DunCondition condition, int turns)
{
  for (DunActor *other = game->monsters; other < game->monsters + game->n_monsters; other++)
    if (other != monster && other->group == monster->group &&
        dun_distance (other->cell, monster->cell) <= SPREAD_STEPS)
      dun_afflict (game, other, condition, turns);
}

void
dun_corrode (Dungeon *game, DunActor *actor, int amount)
{
  amount = MIN (amount, actor->powers.defence - actor->corrosion);
  if (amount <= 0)
    return;
  actor->corrosion += amount;
  dun_emit_about (game, DUN_EVENT_CORRODED, actor, amount);
}
