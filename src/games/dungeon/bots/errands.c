#include "games/dungeon/bots/errands.h"

#include "games/dungeon/bots/gear.h"
#include "games/dungeon/rules/altars.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/trade.h"

/* A ware must be worth a hit point for this much gold. */
#define GOLD_PER_HP 10

static int
measure_healing (const Dungeon *game, const DunHero *hero, const DunItem *item)
{
  const DunItemKind *kind = dun_item_kind (item->kind);

  return item->count > 0 && kind->use.spell != DUN_SPELL_RECHARGE
           ? dun_bot_measure_healing (game, hero, kind)
           : 0;
}

int
dun_bot_find_healing (const Dungeon *game, const DunHero *hero)
{
  int best = -1, most = 0;

  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    {
      int healing = measure_healing (game, hero, &hero->pack[slot]);

      if (healing <= most || (dun_item_kind (hero->pack[slot].kind)->use.turns > 0 &&
                              hero->body.conditions[DUN_MENDING] > 0))
        continue;
      best = slot;
      most = healing;
    }
  return best;
}

static gboolean
should_use_now (const Dungeon *game, const DunHero *hero, const DunItem *item)
{
  const DunItemKind *kind = dun_item_kind (item->kind);
  const DunActor *body = &hero->body;
  int healing = measure_healing (game, hero, item);

  return dun_item_kind_is_lasting (kind) || kind->use.spell == DUN_SPELL_MAP ||
         (healing > 0 && healing <= body->powers.hp - body->hp &&
          5 * body->hp < 2 * body->powers.hp && body->conditions[DUN_MENDING] == 0);
}

static int
value_loot (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  if (dun_item_kind (loot->item.kind)->class == DUN_KEY)
    return game->floor < DUN_N_FLOORS ? hero->body.powers.hp / 3 : 0;
  return dun_bot_value_item (game, hero, &loot->item);
}

/* Of the pedestals, and of the wares that can be afforded, only the best is wanted. */
static gboolean
is_best_on_offer (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  for (const DunLoot *other = game->loot; other < game->loot + game->n_loot; other++)
    if (other->seen && game->known[other->cell] == game->known[loot->cell] &&
        dun_is_to_decide (game, other) &&
        dun_chebyshev_distance (other->cell, loot->cell) <= DUN_THROW_STEPS &&
        dun_can_claim (game, hero, other) &&
        (dun_item_is_gear (&other->item) || dun_pack_has_room (hero, &other->item)) &&
        value_loot (game, hero, other) > value_loot (game, hero, loot))
      return FALSE;
  return TRUE;
}

static int
count_free_slots (const DunHero *hero)
{
  int count = 0;

  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    count += hero->pack[slot].count == 0;
  return count;
}

static gboolean
wants (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  if (!loot->seen || !dun_can_claim (game, hero, loot))
    return FALSE;
  if ((loot->price > 0 || game->known[loot->cell] == DUN_PEDESTAL) &&
      (value_loot (game, hero, loot) * GOLD_PER_HP < dun_get_price (game, hero, loot) ||
       !is_best_on_offer (game, hero, loot)))
    return FALSE;
  if (dun_item_is_gear (&loot->item))
    return value_loot (game, hero, loot) > 0;
  /* What was dropped to make room must not take the last slot again. */
  if (loot->passed_over && measure_healing (game, hero, &loot->item) == 0 &&
      count_free_slots (hero) == 1)
    return FALSE;
  return dun_pack_has_room (hero, &loot->item) ||
         dun_item_kind_is_lasting (dun_item_kind (loot->item.kind));
}

static gboolean
wants_altar (const Dungeon *game, const DunHero *hero, DunTile altar)
{
  const DunActor *body = &hero->body;

  if (!dun_can_pay_altar (hero, altar))
    return FALSE;
  if (altar == DUN_GOLD_ALTAR)
    return 3 * body->hp <= 2 * body->powers.hp;
  return 2 * body->hp > body->powers.hp && game->floor < DUN_N_FLOORS - DUN_FLOORS_PER_ZONE;
}

/* If @item heals, drops the least valuable other item to make room for it. */
static gboolean
make_room (const Dungeon *game, const DunHero *hero, const DunItem *item, GkInput *input)
{
  int least = G_MAXINT;

  for (int slot = 0; slot < DUN_PACK_SLOTS && measure_healing (game, hero, item) > 0; slot++)
    {
      int worth = dun_bot_value_item (game, hero, &hero->pack[slot]) * hero->pack[slot].count;

      if (measure_healing (game, hero, &hero->pack[slot]) > 0 || worth >= least)
        continue;
      least = worth;
      *input = (GkInput) { .command = DUN_DROP, .value = slot };
    }
  return least < G_MAXINT;
}

gboolean
dun_bot_manage_pack (const Dungeon *game, const DunHero *hero, GkInput *input)
{
  const DunLoot *loot = dun_loot_at (game, hero->body.cell);

  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    if (hero->pack[slot].count > 0 && should_use_now (game, hero, &hero->pack[slot]))
      {
        *input = (GkInput) { .command = DUN_USE, .value = slot };
        return TRUE;
      }
  if (loot != NULL && !wants (game, hero, loot))
    return loot->price == 0 && dun_can_claim (game, hero, loot) &&
           !dun_pack_has_room (hero, &loot->item) && make_room (game, hero, &loot->item, input);
  if (loot == NULL && !wants_altar (game, hero, game->tiles[hero->body.cell]))
    return FALSE;
  *input = (GkInput) { .command = DUN_TAKE, .value = DUN_UNDERFOOT };
  if (loot != NULL && (dun_item_is_gear (&loot->item) || should_use_now (game, hero, &loot->item)))
    input->command = DUN_USE;
  return TRUE;
}

static gboolean
is_errand (const Dungeon *game, int cell, gconstpointer data)
{
  const DunHero *hero = data;
  const DunLoot *loot = dun_loot_at (game, cell);

  /* One trip to the shop, when all the gold has been found, saves several. */
  if (loot != NULL && loot->price > 0 && dun_route_explore (game, hero, FALSE) != GK_NOWHERE)
    return FALSE;
  if (loot != NULL && (loot->passed_over || dun_is_to_decide (game, loot)))
    return wants (game, hero, loot);
  return dun_tiles[game->known[cell]].is_altar && wants_altar (game, hero, game->known[cell]);
}

/* The bot opens any vault that it has a key for. */
GkDirection
dun_bot_run_errand (const Dungeon *game, const DunHero *hero)
{
  GkDirection way = dun_route_find (game, hero, is_errand, hero, FALSE);
  int gate = game->keys > 0 ? dun_find_known (game, DUN_GATE) : GK_NO_CELL;

  for (GkDirection side = GK_UP; side <= GK_DOWN && way == GK_NOWHERE && gate != GK_NO_CELL;
       side += 2)
    way = hero->body.cell == dun_beside (gate, side)
            ? gk_direction_opposite (side)
            : dun_route_to (game, hero, dun_beside (gate, side), FALSE);
  return way;
}
