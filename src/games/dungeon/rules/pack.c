#include "games/dungeon/rules/pack.h"

#include "games/dungeon/rules/line-of-sight.h"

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
  return dun_item_kind (item->kind)->class == DUN_GOLD || find_slot (hero, item) >= 0;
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
dun_crumble_pedestals (Dungeon *game, int chosen)
{
  g_return_if_fail (dun_is_valid_cell (chosen));

  if (game->tiles[chosen] != DUN_PEDESTAL)
    return;
  dun_emit (game, DUN_EVENT_TRIGGERED, chosen, DUN_PEDESTAL, 0);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->tiles[cell] == DUN_PEDESTAL)
      {
        game->tiles[cell] = DUN_FLOOR;
        if (cell != chosen && dun_loot_at (game, cell) != NULL)
          dun_remove_loot (game, dun_loot_at (game, cell));
      }
}

gboolean
dun_pack_take (Dungeon *game, DunHero *hero)
{
  int cell = hero->body.cell;
  DunLoot *loot = dun_loot_at (game, cell);
  DunItem item;

  if (loot == NULL)
    return FALSE;
  item = loot->item;
  if (dun_item_kind (item.kind)->class == DUN_GOLD)
    {
      item.count *= 1 + dun_has (&hero->body, DUN_GREED);
      game->score[DUN_SCORE_TREASURE] += item.count;
    }
  else if (!dun_pack_add (hero, item))
    {
      dun_emit (game, DUN_EVENT_PACK_FULL, cell, DUN_HERO, 0);
      return FALSE;
    }
  dun_emit (game, DUN_EVENT_TOOK, cell, item.kind, item.count);
  dun_remove_loot (game, loot);
  dun_crumble_pedestals (game, cell);
  return TRUE;
}

/* Gear and items on pedestals are left for the player to decide. */
void
dun_pack_auto_take (Dungeon *game, DunHero *hero)
{
  DunLoot *loot = dun_loot_at (game, hero->body.cell);

  if (loot == NULL || loot->passed_over)
    return;
  loot->passed_over = TRUE;
  if (!dun_item_is_gear (&loot->item) && game->tiles[loot->cell] != DUN_PEDESTAL)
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
  *item = (DunItem) { 0 };
  return TRUE;
}

gboolean
dun_can_throw_at (const Dungeon *game, const DunHero *hero, int cell)
{
  return dun_is_valid_cell (cell) && cell != hero->body.cell && !dun_tile_at (game, cell)->blocks &&
         dun_distance (hero->body.cell, cell) <= DUN_THROW_STEPS &&
         dun_in_sight (game->tiles, hero->body.cell, cell);
}
