#include "games/dungeon/rules/combat.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/shove.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

#define MAX_CORROSION_BY_BLOWS 2
#define SAPPED_CHARGES 2
#define BLINK_CELLS 2
/* The end of this turn takes one off. */
#define MOMENTUM_TURNS 2

static const GkEntry *
get_death_cause (const DunActor *actor)
{
  return actor->kind != DUN_HERO ? &dun_monster_kind (actor->kind)->entry : NULL;
}

/* Two heroes both lose the gold, since both get it back. */
static void
steal (Dungeon *game, DunActor *thief)
{
  int gold = (MIN (game->heroes[0].gold, game->heroes[game->n_heroes - 1].gold) + 1) / 2;

  if (gold == 0 || thief->stolen_gold > 0)
    return;
  for (int i = 0; i < game->n_heroes; i++)
    game->heroes[i].gold -= gold;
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
  if (dun_has (attacker, DUN_STEALS) && target->kind == DUN_HERO)
    steal (game, attacker);
  if (dun_has (attacker, DUN_SAPS))
    dun_sap (game, target, SAPPED_CHARGES);
  if (dun_has (attacker, DUN_KNOCKS) && is_third)
    dun_shove (game, target, dun_direction_to (attacker->cell, target->cell), 1);
}

static void
split_or_blink (Dungeon *game, DunActor *target, GkDirection away)
{
  if (dun_has (target, DUN_SPLITS) && !target->is_minion && target->offspring == 0 &&
      target->hp > 1)
    {
      DunActor *half = dun_add_minion (game, target->kind, target, GK_NO_CELL);

      if (half == NULL)
        return;
      half->hp = target->hp / 2;
      target->hp -= half->hp;
      target->offspring++;
    }
  if (!dun_has (target, DUN_BLINKS) ||
      target->conditions[DUN_SNARED] + target->conditions[DUN_STUNNED] > 0)
    return;
  target->pursuit = 0;
  for (int i = 0;
       i < BLINK_CELLS && target->hp > 0 && dun_is_free (game, dun_beside (target->cell, away));
       i++)
    dun_enter_cell (game, target, dun_beside (target->cell, away));
}

/* A blow that is not blocked. Returns whether it killed. */
static gboolean
land_blow (Dungeon *game, DunActor *attacker, DunActor *target, DunBlow blow, int extra)
{
  int damage = dun_measure_blow (game, attacker, target, blow, extra);
  gboolean counts = blow == DUN_BY_HAND || attacker->kind != DUN_HERO;
  int form = target->kind;

  if (attacker->kind == DUN_HERO)
    dun_provoke (game, target);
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
  if (damage > 0 && dun_has_talent (target, DUN_BLOOD_RUSH))
    dun_charge (game, target, 1);
  attacker->blows = (attacker->blows + counts) % 3;
  attacker->streak += dun_has (attacker, DUN_FRENZY);

  if (target->hp == 0 || target->kind != form)
    return TRUE;
  if (dun_blow_has_traits (attacker, blow))
    apply_traits_of_blow (game, attacker, target, counts && attacker->blows == 0);
  if (target->hp > 0 && blow == DUN_BY_HAND)
    split_or_blink (game, target, dun_direction_to (attacker->cell, target->cell));
  return FALSE;
}

gboolean
dun_strike (Dungeon *game, DunActor *attacker, DunActor *target, DunBlow blow, int extra)
{
  gboolean adjacent = dun_distance (attacker->cell, target->cell) == 1;
  gboolean pricked = blow == DUN_BY_HAND && adjacent && dun_has (target, DUN_THORNS);
  const GkEntry *thorns = get_death_cause (target);
  gboolean killed;

  dun_emit_about (game, DUN_EVENT_STRIKES, attacker, target->cell);
  if (dun_is_blocked (target, blow))
    {
      dun_emit_about (game, DUN_EVENT_BLOCKED, target, 0);
      if (adjacent && attacker->hp > 0)
        {
          dun_emit_about (game, DUN_EVENT_STRIKES, target, attacker->cell);
          land_blow (game, target, attacker, DUN_BY_ABILITY, 0);
        }
      return FALSE;
    }
  killed = land_blow (game, attacker, target, blow, extra);
  if (killed && dun_has_talent (attacker, DUN_MOMENTUM))
    dun_afflict (game, attacker, DUN_FURIOUS, MOMENTUM_TURNS);
  if (pricked)
    dun_hurt (game, attacker, 1, thorns);
  return killed;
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

  if (!dun_has (attacker, DUN_LUNGES) || dun_tile_at (game, near)->opaque ||
      game->tiles[near] == DUN_GATE)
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

gboolean
dun_swing (Dungeon *game, DunActor *attacker, GkDirection way)
{
  int cells[10];
  DunActor *targets[G_N_ELEMENTS (cells)];
  int count = list_swing (game, attacker, way, cells);
  gboolean killed = FALSE;

  /* Choose all targets first, so that one who is knocked into another covered cell is not hit
   * again. */
  for (int i = 0; i < count; i++)
    targets[i] = find_foe (game, attacker, cells[i]);
  for (int i = 0; i < count; i++)
    for (int round = 0; round <= dun_has (attacker, DUN_TWICE); round++)
      if (targets[i] != NULL && targets[i]->hp > 0 && attacker->hp > 0 &&
          targets[i]->cell == cells[i])
        killed |= dun_strike (game, attacker, targets[i], DUN_BY_HAND, 0);
  dun_charge (game, attacker, 1);
  return killed;
}
