#include "games/dungeon/bots/gear.h"

#include "games/dungeon/rules/boon-offers.h"
#include "games/dungeon/rules/hero.h"

#define ATTACK_WORTH 9
#define DEFENCE_WORTH 14
#define LASTING_WORTH 100
/* For each boon of a family that the hero has, since they lead to its rare one. */
#define FAMILY_WORTH 3

/* clang-format off */
static const int trait_worths[DUN_N_TRAITS] = {
  [DUN_POISONS] = 9,   [DUN_BURNS] = 10,    [DUN_CORRODES] = 6,    [DUN_PIERCES] = 7,  [DUN_TWICE] = 60,
  [DUN_OPENS] = 12,    [DUN_STUNS] = 8,     [DUN_SNARES] = 4,      [DUN_CLEAVES] = 3,  [DUN_LUNGES] = 14,
  [DUN_WHIRLS] = 6,    [DUN_RAGES] = 9,     [DUN_THORNS] = 4,      [DUN_REVIVES] = 20, [DUN_KNOCKS] = 8,
  [DUN_FIREPROOF] = 5, [DUN_SWIMS] = 3,     [DUN_POISONPROOF] = 3, [DUN_FLIES] = 4,    [DUN_DEFLECTS] = 4,
  [DUN_STEADY] = 4,
};

static const int talent_worths[DUN_N_TALENTS] = {
  [DUN_QUIET] = 3,        [DUN_GREED] = 5,        [DUN_HERBS] = 11,        [DUN_THROWER] = 3,
  [DUN_HARVEST] = 14,     [DUN_EXECUTES] = 11,    [DUN_MOMENTUM] = 9,      [DUN_ONSLAUGHT] = 18,
  [DUN_BRACE] = 7,        [DUN_BASTION] = 14,     [DUN_BLOOD_RUSH] = 9,    [DUN_SECOND_WIND] = 18,
  [DUN_CRUSHER] = 10,     [DUN_UNBALANCES] = 9,   [DUN_SHOCKWAVE] = 18,    [DUN_KINDLING] = 12,
  [DUN_FANS] = 12,        [DUN_CINDERS] = 9,      [DUN_WHITE_HEAT] = 22,   [DUN_VIRULENCE] = 10,
  [DUN_WITHER] = 15,      [DUN_PLAGUE] = 18,      [DUN_BACKSTAB] = 12,     [DUN_NIMBLE] = 10,
  [DUN_DANCE] = 22,       [DUN_QUICK_STUDY] = 14, [DUN_OVERCHARGE] = 11,   [DUN_REAPER] = 12,
  [DUN_AFTERGLOW] = 9,    [DUN_FLOW] = 22,        [DUN_HAGGLER] = 9,       [DUN_QUARTERMASTER] = 10,
  [DUN_QUICK_HANDS] = 12, [DUN_CUMBERSOME] = -14,
};
/* clang-format on */

static int
value_powers (DunPowers powers)
{
  int worth = ATTACK_WORTH * powers.attack + DEFENCE_WORTH * powers.defence + powers.hp;

  for (int trait = 0; trait < DUN_N_TRAITS; trait++)
    worth += powers.traits >> trait & 1 ? trait_worths[trait] : 0;
  for (int talent = 0; talent < DUN_N_TALENTS; talent++)
    worth += powers.talents >> talent & 1 ? talent_worths[talent] : 0;
  return worth;
}

/* A boon whose need is no longer met counts for nothing. */
static int
value_hero (const Dungeon *game, DunHero hero)
{
  int worth;

  dun_hero_refresh (game, &hero);
  worth = value_powers (hero.body.powers);
  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    if (hero.boons[boon] > 0 && !dun_meets_need (&hero, dun_boon (boon)->need))
      worth -= value_powers (dun_boon (boon)->powers);
  return worth;
}

int
dun_bot_measure_healing (const Dungeon *game, const DunHero *hero, const DunItemKind *kind)
{
  return kind->use.condition == DUN_MENDING
           ? 2 * kind->use.turns
           : MIN (dun_hero_measure_healing (game, hero, kind->use.heal_percent),
                  hero->body.powers.hp * 4 / 5);
}

static gboolean
is_refilled (const DunHero *hero, const DunItemKind *kind)
{
  return g_strcmp0 (dun_kit (hero->kit)->supply, kind->entry.id) == 0 ||
         (dun_has_talent (&hero->body, DUN_QUARTERMASTER) && g_str_equal (kind->entry.id, "knife"));
}

int
dun_bot_value_item (const Dungeon *game, const DunHero *hero, const DunItem *item)
{
  const DunItemKind *kind = dun_item_kind (item->kind);

  if (dun_item_is_gear (item))
    {
      DunHero changed = *hero;

      changed.worn[kind->class] = *item;
      return value_hero (game, changed) - value_hero (game, *hero);
    }
  if (dun_item_kind_is_lasting (kind))
    return LASTING_WORTH;
  if (is_refilled (hero, kind))
    return 1 + hero->body.powers.hp / 25;
  return MAX (dun_bot_measure_healing (game, hero, kind),
              hero->body.powers.hp / (kind->bundle > 1 ? 9 : 4));
}

static int
value_boon (const Dungeon *game, const DunHero *hero, int boon)
{
  DunHero changed = *hero;

  changed.boons[boon]++;
  return value_hero (game, changed) +
         FAMILY_WORTH * MIN (dun_count_family (hero, dun_boon (boon)->family), DUN_RARE);
}

int
dun_bot_choose_boon (const Dungeon *game, const DunHero *hero)
{
  int best = 0;

  for (int i = 1; i < hero->n_offers; i++)
    if (value_boon (game, hero, hero->offers[i]) > value_boon (game, hero, hero->offers[best]))
      best = i;
  return best;
}
