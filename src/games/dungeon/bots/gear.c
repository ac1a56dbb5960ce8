#include "games/dungeon/bots/gear.h"

#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/route.h"

static int
value_powers (DunPowers powers)
{
  static const int worths[DUN_N_TRAITS] = {
    [DUN_POISONS] = 8,  [DUN_BURNS] = 11,    [DUN_CORRODES] = 9,    [DUN_PIERCES] = 14,
    [DUN_TWICE] = 50,   [DUN_OPENS] = 12,    [DUN_STUNS] = 10,      [DUN_CLEAVES] = 2,
    [DUN_LUNGES] = 12,  [DUN_WHIRLS] = 4,    [DUN_RAGES] = 9,       [DUN_THORNS] = 7,
    [DUN_REVIVES] = 20, [DUN_FIREPROOF] = 4, [DUN_POISONPROOF] = 3, [DUN_SWIMS] = 2,
    [DUN_FLIES] = 2,    [DUN_DEFLECTS] = 3,  [DUN_STEADY] = 2,      [DUN_QUIET] = 3,
    [DUN_HERBS] = 10,   [DUN_THROWER] = 2,   [DUN_HARVEST] = 11,    [DUN_KNOCKS] = 2,
  };
  int worth = 9 * powers.attack + 18 * powers.defence + powers.hp;

  for (int trait = 0; trait < DUN_N_TRAITS; trait++)
    worth += powers.traits >> trait & 1 ? worths[trait] : 0;
  return worth;
}

static gboolean
is_permanent (const DunItemKind *kind)
{
  return (kind->class == DUN_POTION && value_powers (kind->powers) > 0) ||
         kind->use.spell == DUN_SPELL_SHARPEN || kind->use.spell == DUN_SPELL_WARD;
}

static int
measure_healing (const DunHero *hero, const DunItemKind *kind)
{
  int percent =
    kind->use.heal_percent + (dun_has (&hero->body, DUN_HERBS) ? kind->use.heal_percent / 2 : 0);

  return kind->use.condition == DUN_MENDING ? 2 * kind->use.turns
                                            : hero->body.powers.hp * MIN (percent, 80) / 100;
}

/* Gear is worth its gain over what is worn. Any other item is worth the hit points that it should
 * save. */
int
dun_bot_value_item (const DunHero *hero, const DunItem *item)
{
  const DunItemKind *kind = dun_item_kind (item->kind);
  const char *supply = dun_kit (hero->kit)->supply;

  if (dun_item_is_gear (item))
    return value_powers (dun_item_get_powers (item)) -
           value_powers (dun_item_get_powers (&hero->worn[kind->class]));
  if (is_permanent (kind))
    return 100;
  if (measure_healing (hero, kind) > 0)
    return measure_healing (hero, kind);
  if (g_strcmp0 (supply, kind->entry.id) == 0)
    return 1 + hero->body.powers.hp / 25;
  return hero->body.powers.hp / (kind->bundle > 1 ? 14 : 6);
}

int
dun_bot_choose_boon (const DunHero *hero)
{
  int best = 0;

  for (int i = 1; i < hero->n_offers; i++)
    if (value_powers (dun_boon (hero->offers[i])->powers) >
        value_powers (dun_boon (hero->offers[best])->powers))
      best = i;
  return best;
}

static gboolean
is_best_on_offer (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  for (const DunLoot *other = game->loot; other < game->loot + game->n_loot; other++)
    if (game->tiles[loot->cell] == DUN_PEDESTAL && game->known[other->cell] == DUN_PEDESTAL &&
        dun_bot_value_item (hero, &other->item) > dun_bot_value_item (hero, &loot->item))
      return FALSE;
  return TRUE;
}

static gboolean
wants (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  if (dun_item_is_gear (&loot->item))
    return dun_bot_value_item (hero, &loot->item) > 0 && is_best_on_offer (game, hero, loot);
  return dun_pack_has_room (hero, &loot->item);
}

int
dun_bot_find_wanted_loot (const Dungeon *game, const DunHero *hero)
{
  for (const DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
    if (loot->passed_over && wants (game, hero, loot))
      return loot->cell;
  return GK_NO_CELL;
}

static gboolean
should_use_now (const Dungeon *game, const DunHero *hero, const DunItem *item)
{
  const DunItemKind *kind = dun_item_kind (item->kind);
  const DunActor *body = &hero->body;
  int healing = measure_healing (hero, kind);

  return is_permanent (kind) || kind->use.spell == DUN_SPELL_MAP ||
         (healing > 0 && healing <= body->powers.hp - body->hp &&
          5 * body->hp < 2 * body->powers.hp && body->conditions[DUN_MENDING] == 0 &&
          dun_find_known (game, DUN_SPRING) == GK_NO_CELL);
}

/* If @item heals, drops the least valuable other item to make room for it. */
static gboolean
make_room (const DunHero *hero, const DunItem *item, GkInput *input)
{
  for (int slot = 0;
       slot < DUN_PACK_SLOTS && measure_healing (hero, dun_item_kind (item->kind)) > 0; slot++)
    if (measure_healing (hero, dun_item_kind (hero->pack[slot].kind)) == 0 &&
        (input->command == 0 ||
         dun_bot_value_item (hero, &hero->pack[slot]) * hero->pack[slot].count <
           dun_bot_value_item (hero, &hero->pack[input->value]) * hero->pack[input->value].count))
      *input = (GkInput) { .command = DUN_DROP, .value = slot };
  return input->command != 0;
}

gboolean
dun_bot_manage_pack (const Dungeon *game, const DunHero *hero, GkInput *input)
{
  const DunLoot *loot = dun_loot_at (game, hero->body.cell);

  for (int slot = 0; slot <= DUN_UNDERFOOT; slot++)
    if (dun_pack_get (game, hero, slot) != NULL &&
        should_use_now (game, hero, dun_pack_get (game, hero, slot)))
      {
        *input = (GkInput) { .command = DUN_USE, .value = slot };
        return TRUE;
      }
  if (loot == NULL)
    return FALSE;
  if (!wants (game, hero, loot))
    return make_room (hero, &loot->item, input);
  *input = (GkInput) { .command = dun_item_is_gear (&loot->item) ? DUN_USE : DUN_TAKE,
                       .value = DUN_UNDERFOOT };
  return TRUE;
}
