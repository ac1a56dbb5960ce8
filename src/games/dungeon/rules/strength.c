#include "games/dungeon/rules/strength.h"

#define PACK_STEPS 2
#define RALLY_STEPS 4
#define PROTECTION_STEPS 2
#define HEAVY_ATTACK 4
#define HEAVY_BLOWS_ATTACK 2
#define BASTION_SHARE 7
#define EXECUTION_SHARE 5

static gboolean
is_ally_within (const DunActor *other, const DunActor *actor, int steps)
{
  return other->hp > 0 && other != actor && dun_distance (other->cell, actor->cell) <= steps;
}

static int
count_packmates (const Dungeon *game, const DunActor *actor)
{
  int count = 0;

  for (const DunActor *other = game->monsters; other < game->monsters + game->n_monsters; other++)
    count += other->kind == actor->kind && is_ally_within (other, actor, PACK_STEPS);
  return count;
}

/* Help comes only from the monster's own group, and so never through a wall from the next room. */
static gboolean
is_helped_by (const Dungeon *game, const DunActor *actor, DunTrait trait, int steps)
{
  if (actor->kind == DUN_HERO)
    return FALSE;
  for (const DunActor *other = game->monsters; other < game->monsters + game->n_monsters; other++)
    if (dun_has (other, trait) && other->group == actor->group &&
        is_ally_within (other, actor, steps))
      return TRUE;
  return FALSE;
}

int
dun_get_rally (const Dungeon *game, const DunActor *actor)
{
  return 2 * is_helped_by (game, actor, DUN_RALLIES, RALLY_STEPS);
}

int
dun_get_protection (const Dungeon *game, const DunActor *actor)
{
  return 3 * is_helped_by (game, actor, DUN_SHIELDS, PROTECTION_STEPS);
}

int
dun_get_attack (const Dungeon *game, const DunActor *actor)
{
  int attack = actor->powers.attack + actor->vengeance + dun_get_rally (game, actor);

  if (actor->conditions[DUN_FURIOUS] > 0)
    attack += 4;
  if (actor->conditions[DUN_WEAK] > 0)
    attack -= 2;
  if (actor->conditions[DUN_POISONED] > 0 && actor->kind != DUN_HERO &&
      dun_party_has (game, DUN_WITHER))
    attack -= 2;
  if (dun_has (actor, DUN_RAGES) && 2 * actor->hp <= actor->powers.hp)
    attack += 3;
  if (dun_has (actor, DUN_FRENZY))
    attack += 2 * actor->streak;
  if (dun_has (actor, DUN_PACK))
    attack += count_packmates (game, actor);
  if (game->tiles[actor->cell] == DUN_WATER && dun_has (actor, DUN_SWIMS))
    attack += 2;
  else if (game->tiles[actor->cell] == DUN_WATER && !dun_has (actor, DUN_FLIES))
    attack -= 2;
  return MAX (attack, 1);
}

int
dun_get_defence (const Dungeon *game, const DunActor *actor)
{
  int defence = actor->powers.defence + actor->stance + dun_get_protection (game, actor) +
                (actor->conditions[DUN_STONY] > 0 ? 4 : 0);

  if (actor->conditions[DUN_EXPOSED] > 0 ||
      (dun_has (actor, DUN_MOLTEN) && game->tiles[actor->cell] == DUN_WATER))
    return 0;
  return MAX (defence - actor->corrosion - actor->cracks, 0);
}

gboolean
dun_blow_has_traits (const DunActor *attacker, DunBlow blow)
{
  return blow != DUN_SHOT || attacker->kind != DUN_HERO;
}

static gboolean
is_off_guard (const DunActor *monster)
{
  return monster->alert_turns == 0 || monster->aim != 0 ||
         monster->conditions[DUN_STUNNED] + monster->conditions[DUN_SNARED] > 0;
}

int
dun_get_attack_on (const Dungeon *game,
                   const DunActor *attacker,
                   const DunActor *target,
                   DunBlow blow)
{
  int attack = dun_get_attack (game, attacker) + (target->conditions[DUN_EXPOSED] > 0 ? 2 : 0);

  if (!dun_blow_has_traits (attacker, blow))
    return attack + (dun_has_talent (attacker, DUN_THROWER) ? 3 : 0);
  if (blow == DUN_HEAVY)
    attack += HEAVY_ATTACK + (dun_has_hardship (game, DUN_HEAVY_BLOWS) ? HEAVY_BLOWS_ATTACK : 0);
  if (blow == DUN_BY_ABILITY && dun_has_talent (attacker, DUN_OVERCHARGE))
    attack += 3;
  if (dun_has (attacker, DUN_OPENS) && target->hp == target->powers.hp)
    attack += 3;
  if (dun_has_talent (attacker, DUN_FANS) && target->conditions[DUN_BURNING] > 0)
    attack += 3;
  if (dun_has_talent (attacker, DUN_BACKSTAB) && is_off_guard (target))
    attack += 4;
  return attack;
}

int
dun_get_defence_from (const Dungeon *game,
                      const DunActor *target,
                      const DunActor *attacker,
                      DunBlow blow)
{
  int defence = dun_get_defence (game, target);

  if (blow == DUN_HEAVY && dun_has (attacker, DUN_GUARDS))
    return 0;
  if (dun_has (attacker, DUN_PIERCES) && dun_blow_has_traits (attacker, blow))
    defence /= 2;
  return defence + (blow == DUN_SHOT && dun_has (target, DUN_DEFLECTS) ? 3 : 0);
}

gboolean
dun_is_blocked (const DunActor *target, DunBlow blow)
{
  return target->parries && (target->kind == DUN_HERO || blow == DUN_BY_HAND);
}

int
dun_measure_blow (const Dungeon *game,
                  const DunActor *attacker,
                  const DunActor *target,
                  DunBlow blow,
                  int extra)
{
  int damage = dun_get_attack_on (game, attacker, target, blow) + extra -
               dun_get_defence_from (game, target, attacker, blow);

  if (damage <= 0 || dun_is_blocked (target, blow))
    return 0;
  if (dun_has_talent (target, DUN_BASTION) && blow != DUN_HEAVY)
    return MIN (damage, MAX (target->powers.hp / BASTION_SHARE, 1));
  if (dun_has_talent (attacker, DUN_EXECUTES) && dun_blow_has_traits (attacker, blow) &&
      !dun_has (target, DUN_GUARDS) && (target->hp - damage) * EXECUTION_SHARE <= target->powers.hp)
    return MAX (damage, target->hp);
  return damage;
}

int
dun_get_impact (const Dungeon *game)
{
  return 2 + game->floor / 3;
}

int
dun_get_spike_damage (const Dungeon *game, const DunActor *actor)
{
  return dun_get_impact (game) *
         (actor->kind != DUN_HERO || dun_has_hardship (game, DUN_SHARP_EDGES) ? 2 : 1);
}
