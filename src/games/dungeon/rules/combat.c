#include "games/dungeon/rules/combat.h"

#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

#define MAX_CORROSION_BY_BLOWS 2
#define PACK_STEPS 2

static int
count_packmates (const Dungeon *game, const DunActor *actor)
{
  int count = 0;

  for (const DunActor *other = game->monsters; other < game->monsters + game->n_monsters; other++)
    count += other != actor && other->hp > 0 && other->kind == actor->kind &&
             dun_distance (other->cell, actor->cell) <= PACK_STEPS;
  return count;
}

int
dun_get_attack (const Dungeon *game, const DunActor *actor)
{
  int attack = actor->powers.attack;

  if (actor->conditions[DUN_FURIOUS] > 0)
    attack += 4;
  if (actor->conditions[DUN_WEAK] > 0)
    attack -= 2;
  if (dun_has (actor, DUN_RAGES) && 2 * actor->hp <= actor->powers.hp)
    attack += 3;
  if (dun_has (actor, DUN_PACK))
    attack += count_packmates (game, actor);
  if (game->tiles[actor->cell] == DUN_WATER && dun_has (actor, DUN_SWIMS))
    attack += 2;
  else if (game->tiles[actor->cell] == DUN_WATER && !dun_has (actor, DUN_FLIES))
    attack -= 2;
  return MAX (attack, 1);
}

int
dun_get_defence (const DunActor *actor)
{
  int defence = actor->powers.defence + (actor->conditions[DUN_STONY] > 0 ? 4 : 0);

  return MAX (defence - actor->corrosion - actor->cracks, 0);
}

int
dun_get_attack_on (const Dungeon *game, const DunActor *attacker, const DunActor *target)
{
  gboolean opening = dun_has (attacker, DUN_OPENS) && target->hp == target->powers.hp;

  return dun_get_attack (game, attacker) + (opening ? 4 : 0);
}

int
dun_get_defence_from (const DunActor *target, const DunActor *attacker, DunBlow blow)
{
  int defence = dun_get_defence (target);

  if (dun_has (attacker, DUN_PIERCES))
    defence /= 2;
  return defence + (blow == DUN_SHOT && dun_has (target, DUN_DEFLECTS) ? 3 : 0);
}

void
dun_shove (Dungeon *game, DunActor *actor, GkDirection way)
{
  if (actor->hp > 0 && !dun_has (actor, DUN_STEADY) && !dun_has (actor, DUN_ROOTED) &&
      dun_is_free (game, dun_beside (actor->cell, way)))
    dun_enter_cell (game, actor, dun_beside (actor->cell, way));
}

static const GkEntry *
get_death_cause (const DunActor *actor)
{
  return actor->kind != DUN_HERO ? &dun_monster_kind (actor->kind)->entry : NULL;
}

static void
steal (Dungeon *game, DunActor *thief)
{
  int gold = (game->score[DUN_SCORE_TREASURE] + 1) / 2;

  if (gold == 0 || thief->stolen_gold > 0)
    return;
  game->score[DUN_SCORE_TREASURE] -= gold;
  thief->stolen_gold = gold;
  dun_emit_about (game, DUN_EVENT_STOLE, thief, gold);
}

static void
apply_traits_of_blow (Dungeon *game, DunActor *attacker, DunActor *target, gboolean is_third)
{
  static const struct
  {
    DunTrait trait;
    DunCondition condition;
    int turns;
    gboolean only_third;
  } afflictions[] = {
    { DUN_POISONS, DUN_POISONED, 2 },    { DUN_BURNS, DUN_BURNING, 1 },
    { DUN_WEAKENS, DUN_WEAK, 4 },        { DUN_STUNS, DUN_STUNNED, 1, TRUE },
    { DUN_SNARES, DUN_SNARED, 3, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (afflictions); i++)
    if (dun_has (attacker, afflictions[i].trait) && (is_third || !afflictions[i].only_third))
      dun_afflict (game, target, afflictions[i].condition, afflictions[i].turns);
  if (dun_has (attacker, DUN_CORRODES) && target->corrosion < MAX_CORROSION_BY_BLOWS)
    dun_corrode (game, target, 1);
  if (dun_has (attacker, DUN_STEALS))
    steal (game, attacker);
  if (dun_has (attacker, DUN_KNOCKS) && is_third)
    dun_shove (game, target, dun_direction_to (attacker->cell, target->cell));
}

static void
split_or_blink (Dungeon *game, DunActor *target, GkDirection away)
{
  if (dun_has (target, DUN_SPLITS) && !target->is_minion && target->offspring == 0 &&
      target->hp > 1)
    {
      DunActor *half = dun_add_minion (game, target->kind, target);

      if (half == NULL)
        return;
      half->hp = target->hp / 2;
      target->hp -= half->hp;
      target->offspring++;
    }
  for (int i = 0; i < 2 && dun_has (target, DUN_BLINKS) && target->conditions[DUN_SNARED] == 0; i++)
    dun_shove (game, target, away);
}

void
dun_strike (Dungeon *game, DunActor *attacker, DunActor *target, DunBlow blow, int extra)
{
  int damage = dun_get_attack_on (game, attacker, target) + extra -
               dun_get_defence_from (target, attacker, blow);
  gboolean pricked = blow == DUN_BY_HAND && dun_has (target, DUN_THORNS) &&
                     dun_distance (attacker->cell, target->cell) == 1;
  const GkEntry *thorns = get_death_cause (target);
  int form = target->kind;

  dun_emit_about (game, DUN_EVENT_STRIKES, attacker, target->cell);
  if (attacker->kind == DUN_HERO)
    target->alert_turns = DUN_ALERT_TURNS;
  target->crack_turns = DUN_CRACK_TURNS + 1;
  if (damage > 0)
    dun_hurt (game, target, damage, get_death_cause (attacker));
  else
    {
      target->cracks++;
      dun_emit_about (game, DUN_EVENT_CRACKED, target, 0);
    }
  if (dun_has (attacker, DUN_DRAINS))
    dun_heal (game, attacker, damage / 2);

  attacker->blows = (attacker->blows + 1) % 3;
  if (target->hp > 0 && target->kind == form)
    {
      /* A hero's missile does not have the side effects of their weapon, such as poison. */
      if (blow != DUN_SHOT || attacker->kind != DUN_HERO)
        apply_traits_of_blow (game, attacker, target, attacker->blows == 0);
      if (target->hp > 0)
        split_or_blink (game, target, dun_direction_to (attacker->cell, target->cell));
    }
  if (pricked)
    dun_hurt (game, attacker, 1, thorns);
}

static DunActor *
find_foe (const Dungeon *game, const DunActor *attacker, int cell)
{
  DunActor *other = dun_actor_at (game, cell);

  return other != NULL && (other->kind == DUN_HERO) != (attacker->kind == DUN_HERO) ? other : NULL;
}

/* A long weapon attacks two cells away only if the monster there is hostile, so that its bearer can
 * still walk up to a peaceful one. */
static gboolean
can_lunge (const Dungeon *game, const DunActor *attacker, GkDirection way)
{
  int near = dun_beside (attacker->cell, way);
  const DunActor *foe;

  if (!dun_has (attacker, DUN_LUNGES) || dun_tile_at (game, near)->opaque)
    return FALSE;
  foe = find_foe (game, attacker, dun_beside (near, way));
  return foe != NULL && dun_is_hostile (foe);
}

gboolean
dun_can_swing (const Dungeon *game, const DunActor *attacker, GkDirection way)
{
  return find_foe (game, attacker, dun_beside (attacker->cell, way)) != NULL ||
         can_lunge (game, attacker, way);
}

/* Lists the cells that a swing covers, and returns how many there are. */
static int
list_swing (const Dungeon *game, const DunActor *attacker, GkDirection way, int *cells)
{
  int count = 0;

  cells[count++] = dun_beside (attacker->cell, way);
  if (can_lunge (game, attacker, way))
    cells[count++] = dun_beside (cells[0], way);
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      {
        int cell = attacker->cell + dun_cell (dx, dy);

        if (cell != cells[0] &&
            (dun_has (attacker, DUN_WHIRLS) ||
             (dun_has (attacker, DUN_CLEAVES) && dun_distance (cell, cells[0]) == 1)))
          cells[count++] = cell;
      }
  return count;
}

void
dun_swing (Dungeon *game, DunActor *attacker, GkDirection way)
{
  int cells[10];
  DunActor *targets[G_N_ELEMENTS (cells)];
  int count = list_swing (game, attacker, way, cells);

  /* Choose all targets first, so that one who is knocked into another covered cell is not hit
   * again. */
  for (int i = 0; i < count; i++)
    targets[i] = find_foe (game, attacker, cells[i]);
  for (int i = 0; i < count; i++)
    for (int round = 0; round <= dun_has (attacker, DUN_TWICE); round++)
      if (targets[i] != NULL && targets[i]->hp > 0 && attacker->hp > 0 &&
          targets[i]->cell == cells[i])
        dun_strike (game, attacker, targets[i], DUN_BY_HAND, 0);
}
