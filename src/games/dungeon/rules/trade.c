#include "games/dungeon/rules/trade.h"

#define LEAN_PURSE_PERCENT 125

int
dun_get_price (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  int price =
    loot->price * (dun_has_hardship (game, DUN_LEAN_PURSE) ? LEAN_PURSE_PERCENT : 100) / 100;

  return dun_has_talent (&hero->body, DUN_HAGGLER) ? (price + 1) / 2 : price;
}

gboolean
dun_is_reserved (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  return (loot->barred >> dun_get_player (game, hero) & 1) != 0 && dun_count_active (game) > 1;
}

gboolean
dun_can_claim (const Dungeon *game, const DunHero *hero, const DunLoot *loot)
{
  return !dun_is_reserved (game, hero, loot) && hero->gold >= dun_get_price (game, hero, loot);
}

void
dun_claim (Dungeon *game, DunHero *hero, DunLoot *loot)
{
  g_return_if_fail (dun_can_claim (game, hero, loot));

  int price = dun_get_price (game, hero, loot);

  hero->gold -= price;
  if (price > 0)
    dun_emit_about (game, DUN_EVENT_PAID, &hero->body, price);
  loot->price = loot->barred = 0;
}
