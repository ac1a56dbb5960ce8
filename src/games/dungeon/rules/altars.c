#include "games/dungeon/rules/altars.h"

#include "games/dungeon/rules/boon-offers.h"
#include "games/dungeon/rules/conditions.h"
#include "games/dungeon/rules/hero.h"

#define BLOOD_PRICE 5
#define GOLD_PRICE 80
#define GOLD_ALTAR_HP 3
/* A hero can't give up more than this in all, which keeps their full health above 0. */
#define MAX_HP_GIVEN 15

static int
find_healing_potion (const DunHero *hero)
{
  int kind = dun_item_new ("healing", 1).kind;

  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    if (hero->pack[slot].count > 0 && hero->pack[slot].kind == kind)
      return slot;
  return -1;
}

gboolean
dun_can_pay_altar (const DunHero *hero, DunTile altar)
{
  if (hero->used_altar)
    return FALSE;
  if (altar == DUN_ALTAR)
    return hero->body.hp > BLOOD_PRICE && hero->extra_hp - BLOOD_PRICE >= -MAX_HP_GIVEN;
  if (altar == DUN_GOLD_ALTAR)
    return hero->gold >= GOLD_PRICE;
  return altar == DUN_HUNGRY_ALTAR && find_healing_potion (hero) >= 0;
}

gboolean
dun_pay_altar (Dungeon *game, DunHero *hero)
{
  int cell = hero->body.cell;
  DunTile altar = game->tiles[cell];

  if (!dun_can_pay_altar (hero, altar))
    return FALSE;
  dun_emit (game, DUN_EVENT_TRIGGERED, cell, (int) altar, 0);
  if (altar == DUN_ALTAR)
    {
      hero->extra_hp -= BLOOD_PRICE;
      hero->body.hp -= BLOOD_PRICE;
      dun_offer_boons (game, hero, cell);
    }
  else if (altar == DUN_GOLD_ALTAR)
    {
      hero->gold -= GOLD_PRICE;
      hero->extra_hp += GOLD_ALTAR_HP;
    }
  else
    {
      DunItem *potion = &hero->pack[find_healing_potion (hero)];

      if (--potion->count == 0)
        *potion = (DunItem) { 0 };
      hero->extra_attack++;
    }
  dun_hero_refresh (game, hero);
  if (altar == DUN_GOLD_ALTAR)
    dun_heal (game, &hero->body, hero->body.powers.hp);
  hero->used_altar = TRUE;
  if (game->heroes[0].used_altar && game->heroes[game->n_heroes - 1].used_altar)
    game->tiles[cell] = DUN_FLOOR;
  return TRUE;
}
