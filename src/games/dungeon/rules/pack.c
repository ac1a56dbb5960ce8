#include "games/dungeon/rules/pack.h"

#include "games/dungeon/rules/chase.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/trade.h"

/* The pedestals of one room are no further apart. */
#define PEDESTAL_STEPS 6

DunItem *
dun_pack_get (const Dungeon *game, const DunHero *hero, int slot)
{
  DunLoot *loot = dun_loot_at (game, hero->body.cell);

  if (slot == DUN_UNDERFOOT)
    return loot != NULL ? &loot->item : NULL;
  return slot >= 0 && slot < DUN_PACK_SLOTS && hero->pack[slot].count > 0
           ? (DunItem *) &hero->pack[slot]
           : NULL;
}

static int
find_slot (const DunHero *hero, const DunItem *item)
{
  int empty = -1;

  for (int slot = DUN_PACK_SLOTS - 1; slot >= 0; slot--)
    if (hero->pack[slot].count == 0)
      empty = slot;
    else if (hero->pack[slot].kind == item->kind && !dun_item_is_gear (item))
      return slot;
  return empty;
}

gboolean
dun_pack_has_room (const DunHero *hero, const DunItem *item)
{
  return !dun_item_is_packed (item) || find_slot (hero, item) >= 0;
}

gboolean
dun_pack_add (DunHero *hero, DunItem item)
{
  int slot = find_slot (hero, &item);

  if (slot < 0)
    return FALSE;
  item.count += hero->pack[slot].count;
  hero->pack[slot] = item;
  return TRUE;
}

void
dun_crumble_pedestals (Dungeon *game, const DunHero *hero, int chosen)
{
  g_return_if_fail (dun_is_valid_cell (chosen));

  if (game->tiles[chosen] != DUN_PEDESTAL)
    return;
  game->tiles[chosen] = DUN_FLOOR;
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      DunLoot *loot = game->tiles[cell] == DUN_PEDESTAL ? dun_loot_at (game, cell) : NULL;

      if (loot == NULL || dun_chebyshev_distance (cell, chosen) > PEDESTAL_STEPS)
        continue;
      if (loot->barred == 0 && dun_count_active (game) > 1)
        {
          loot->barred = 1 << dun_get_player (game, hero);
          continue;
        }
      game->tiles[cell] = DUN_FLOOR;
      dun_remove_loot (game, loot);
      dun_emit (game, DUN_EVENT_TRIGGERED, cell, DUN_PEDESTAL, 0);
    }
}

/* Each hero has a purse, and gets all the gold that either finds. */
static int
collect_gold (Dungeon *game, int gold)
{
  gold += dun_party_has (game, DUN_GREED) ? gold / 2 : 0;
  game->score[DUN_SCORE_TREASURE] += gold;
  for (int i = 0; i < game->n_heroes; i++)
    game->heroes[i].gold += gold;
  return gold;
}

gboolean
dun_pack_take (Dungeon *game, DunHero *hero)
{
  int cell = hero->body.cell;
  DunLoot *loot = dun_loot_at (game, cell);
  DunItem item;

  if (loot == NULL || !dun_can_claim (game, hero, loot))
    return FALSE;
  item = loot->item;
  if (!dun_pack_has_room (hero, &item))
    {
      dun_emit (game, DUN_EVENT_PACK_FULL, cell, DUN_HERO, 0);
      return FALSE;
    }
  dun_claim (game, hero, loot);
  if (dun_item_is_packed (&item))
    dun_pack_add (hero, item);
  else if (dun_item_kind (item.kind)->class == DUN_KEY)
    game->keys += item.count;
  else
    item.count = collect_gold (game, item.count);
  dun_emit (game, DUN_EVENT_TOOK, cell, item.kind, item.count);
  dun_remove_loot (game, loot);
  dun_crumble_pedestals (game, hero, cell);
  return TRUE;
}

/* Gear, wares and items on pedestals are left for the player to decide. What a hero steps on and
 * leaves is no longer kept for them. */
void
dun_pack_auto_take (Dungeon *game, DunHero *hero)
{
  DunLoot *loot = dun_loot_at (game, hero->body.cell);

  if (loot == NULL || loot->passed_over || loot->price > 0 ||
      game->tiles[loot->cell] == DUN_PEDESTAL || dun_is_reserved (game, hero, loot))
    return;
  loot->passed_over = TRUE;
  loot->barred = 0;
  if (!dun_item_is_gear (&loot->item))
    dun_pack_take (game, hero);
}

gboolean
dun_pack_drop (Dungeon *game, DunHero *hero, int slot)
{
  DunItem *item = slot != DUN_UNDERFOOT ? dun_pack_get (game, hero, slot) : NULL;
  DunLoot *loot = item != NULL ? dun_add_loot (game, *item, hero->body.cell) : NULL;

  if (loot == NULL)
    return FALSE;
  loot->passed_over = TRUE;
  dun_emit (game, DUN_EVENT_DROPPED, hero->body.cell, item->kind, item->count);
  *item = (DunItem) { 0 };
  return TRUE;
}

/* Only a vault can be seen into from where it can't be walked to. */
gboolean
dun_can_reach_over (const Dungeon *game, int from, int to)
{
  if (!dun_in_sight (game->tiles, from, to))
    return FALSE;
  for (int y = MIN (dun_y (from), dun_y (to)); y <= MAX (dun_y (from), dun_y (to)); y++)
    for (int x = MIN (dun_x (from), dun_x (to)); x <= MAX (dun_x (from), dun_x (to)); x++)
      if (game->tiles[dun_cell (x, y)] == DUN_GATE)
        return dun_is_within_walk (game, from, to, 2 * DUN_THROW_STEPS);
  return TRUE;
}

gboolean
dun_can_throw_at (const Dungeon *game, const DunHero *hero, int cell)
{
  return dun_is_valid_cell (cell) && cell != hero->body.cell &&
         (!dun_tile_at (game, cell)->blocks || game->tiles[cell] == DUN_KEG) &&
         dun_distance (hero->body.cell, cell) <= DUN_THROW_STEPS &&
         dun_can_reach_over (game, hero->body.cell, cell);
}
