#include "games/dungeon/rules/hero.h"

#include "games/dungeon/rules/damage.h"
#include "games/dungeon/rules/pack.h"

#include <string.h>

#define CLIMB_HEAL_PERCENT 34
/* The random streams below this number are used to generate floors. */
#define FIRST_BOON_STREAM 100

static void
add_powers (DunPowers *sum, DunPowers more, int times)
{
  sum->attack += more.attack * times;
  sum->defence += more.defence * times;
  sum->hp += more.hp * times;
  sum->traits |= times > 0 ? more.traits : 0;
}

void
dun_hero_refresh (DunHero *hero)
{
  DunPowers powers = dun_kit (hero->kit)->powers;

  add_powers (&powers, (DunPowers) { .attack = hero->extra_attack, .hp = hero->extra_hp }, 1);
  for (int slot = 0; slot < DUN_N_WORN; slot++)
    add_powers (&powers, dun_item_get_powers (&hero->worn[slot]), 1);
  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    add_powers (&powers, dun_boon (boon)->powers, hero->boons[boon]);
  hero->body.powers = powers;
  hero->body.hp = MIN (hero->body.hp, powers.hp);
}

void
dun_hero_heal (Dungeon *game, DunHero *hero, int percent)
{
  if (dun_has (&hero->body, DUN_HERBS))
    percent += percent / 2;
  dun_heal (game, &hero->body, hero->body.powers.hp * percent / 100);
}

void
dun_hero_improve (DunHero *hero, DunItemClass slot)
{
  g_return_if_fail (slot < DUN_N_WORN);

  hero->worn[slot].bonus++;
  dun_hero_refresh (hero);
}

static gboolean
can_offer (const DunHero *hero, int boon)
{
  for (int i = 0; i < hero->n_offers; i++)
    if (hero->offers[i] == boon)
      return FALSE;
  return hero->boons[boon] < dun_boon (boon)->limit &&
         (dun_boon (boon)->powers.traits & hero->body.powers.traits) == 0;
}

/* The first offer prefers a boon that only adds a number, and the others prefer one that gives a
 * trait. */
void
dun_hero_offer_boons (const Dungeon *game, DunHero *hero, int occasion)
{
  GkRandom random =
    gk_random_new (game->seed, FIRST_BOON_STREAM + game->floor * DUN_N_CELLS + occasion);

  hero->n_offers = 0;
  for (int i = 0; i < DUN_N_OFFERS; i++)
    {
      GkPick pick = gk_pick_new (&random);

      for (int boon = 0; boon < DUN_N_BOONS; boon++)
        if (can_offer (hero, boon))
          gk_pick_offer (&pick, boon, (boon < DUN_N_PLAIN_BOONS) == (i == 0));
      if (pick.best >= 0)
        hero->offers[hero->n_offers++] = pick.best;
    }
}

void
dun_hero_take_boon (DunHero *hero, int offer)
{
  g_return_if_fail (offer >= 0 && offer < hero->n_offers);

  int boon = hero->offers[offer];

  hero->boons[boon]++;
  hero->n_offers = 0;
  hero->body.hp += dun_boon (boon)->powers.hp;
  dun_hero_refresh (hero);
}

static void
top_up_supply (DunHero *hero)
{
  const DunKit *kit = dun_kit (hero->kit);
  DunItem supply;

  if (kit->supply == NULL)
    return;
  supply = dun_item_new (kit->supply, kit->supply_count);
  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    if (hero->pack[slot].kind == supply.kind)
      supply.count -= hero->pack[slot].count;
  if (supply.count > 0)
    dun_pack_add (hero, supply);
}

void
dun_hero_arrive (Dungeon *game, DunHero *hero)
{
  DunActor *body = &hero->body;

  memset (body->conditions, 0, sizeof body->conditions);
  body->corrosion = body->cracks = body->crack_turns = 0;
  /* A dead hero is revived. A hero who left a boon unchosen, as when away, gets the first offer. */
  if (body->hp == 0)
    dun_emit_about (game, DUN_EVENT_ROSE, body, 0);
  body->hp = MAX (body->hp, 1);
  if (hero->n_offers > 0)
    dun_hero_take_boon (hero, 0);
  hero->phase = DUN_TO_ACT;
  hero->turns = game->turn;
  hero->displaced = hero->ready_to_climb = FALSE;
  hero->flag = GK_NO_CELL;
  dun_heal (game, body, body->powers.hp * CLIMB_HEAL_PERCENT / 100);
  top_up_supply (hero);
  dun_hero_offer_boons (game, hero, 0);
}

void
dun_hero_init (Dungeon *game, DunHero *hero, int kit)
{
  g_return_if_fail (kit >= 0 && kit < dun_kits.length);

  *hero = (DunHero) { .body.kind = DUN_HERO, .kit = kit, .flag = GK_NO_CELL };
  hero->worn[DUN_WEAPON] = dun_item_new (dun_kit (kit)->weapon, 1);
  hero->worn[DUN_ARMOUR] = dun_item_new (dun_kit (kit)->armour, 1);
  for (DunItemClass slot = DUN_WEAPON; slot <= DUN_ARMOUR; slot++)
    hero->worn[slot].bonus = dun_item_get_floor_bonus (slot, game->floor - 1);
  dun_pack_add (hero, dun_item_new ("healing", 1 + game->floor / 6));
  top_up_supply (hero);

  for (int floor = 2; floor <= game->floor; floor++)
    {
      dun_hero_offer_boons (game, hero, floor);
      dun_hero_take_boon (hero, 0);
    }
  dun_hero_refresh (hero);
  hero->body.hp = hero->body.powers.hp;
}
