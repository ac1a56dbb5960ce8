#include "games/dungeon/rules/hero.h"

#include "games/dungeon/rules/boon-offers.h"
#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/conditions.h"
#include "games/dungeon/rules/pack.h"

#include <string.h>

#define CLIMB_HEAL_PERCENT 34
#define SHORT_REST_PERCENT 25
#define QUARTERMASTER_KNIVES 3
/* A leg of the Daily Heist has only one try, with a hero that the player did not build. */
#define LEG_POTIONS 2
#define LEG_HP_PER_FLOOR 2

static void
add_powers (DunPowers *sum, DunPowers more, int times)
{
  sum->attack += more.attack * times;
  sum->defence += more.defence * times;
  sum->hp += more.hp * times;
  sum->traits |= times > 0 ? more.traits : 0;
  sum->talents |= times > 0 ? more.talents : 0;
}

/* What a hero gains by climbing from the first floor to @floor. */
static DunPowers
get_growth (int floor)
{
  return (DunPowers) { .attack = floor / 3, .defence = (floor - 1) / 6, .hp = 2 * (floor - 1) };
}

void
dun_hero_refresh (const Dungeon *game, DunHero *hero)
{
  const DunTwist *twist = dun_twist (game->leg.twist);
  DunPowers powers = dun_kit (hero->kit)->powers;

  add_powers (&powers, get_growth (game->floor), 1);
  add_powers (&powers, (DunPowers) { .attack = hero->extra_attack, .hp = hero->extra_hp }, 1);
  for (int slot = 0; slot < DUN_N_WORN; slot++)
    add_powers (&powers, dun_item_get_powers (&hero->worn[slot]), 1);
  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    add_powers (&powers, dun_boon (boon)->powers, hero->boons[boon]);
  add_powers (&powers, twist->powers, 1);
  powers.hp = MAX (gk_add_percent (powers.hp, twist->hp_percent), 1);
  hero->body.powers = powers;
  hero->body.hp = MIN (hero->body.hp, powers.hp);
}

int
dun_hero_measure_healing (const Dungeon *game, const DunHero *hero, int percent)
{
  if (dun_has_talent (&hero->body, DUN_HERBS))
    percent += percent / 2;
  if (dun_has_hardship (game, DUN_THIN_POTIONS))
    percent -= percent / 10;
  return hero->body.powers.hp * percent / 100;
}

void
dun_hero_heal (Dungeon *game, DunHero *hero, int percent)
{
  dun_heal (game, &hero->body, dun_hero_measure_healing (game, hero, percent));
}

void
dun_hero_improve (const Dungeon *game, DunHero *hero, DunItemClass slot)
{
  g_return_if_fail (slot < DUN_N_WORN);

  hero->worn[slot].bonus++;
  dun_hero_refresh (game, hero);
}

void
dun_hero_take_boon (const Dungeon *game, DunHero *hero, int offer)
{
  g_return_if_fail (offer >= 0 && offer < hero->n_offers);

  int boon = hero->offers[offer];

  hero->boons[boon]++;
  hero->n_offers = 0;
  hero->body.hp += MAX (dun_boon (boon)->powers.hp, 0);
  dun_hero_refresh (game, hero);
}

static void
top_up (DunHero *hero, DunItem supply)
{
  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    if (hero->pack[slot].kind == supply.kind)
      supply.count -= hero->pack[slot].count;
  if (supply.count > 0)
    dun_pack_add (hero, supply);
}

static void
prepare_for_floor (const Dungeon *game, DunHero *hero)
{
  const DunKit *kit = dun_kit (hero->kit);

  if (kit->supply != NULL)
    top_up (hero, dun_item_new (kit->supply, kit->supply_count));
  if (dun_has_talent (&hero->body, DUN_QUARTERMASTER))
    top_up (hero, dun_item_new ("knife", QUARTERMASTER_KNIVES));
  for (int slot = 0; slot < DUN_ABILITIES_PER_KIT; slot++)
    hero->charges[slot] =
      dun_get_charges_needed (hero, slot) / (dun_has_hardship (game, DUN_COLD_START) ? 2 : 1);
}

void
dun_hero_arrive (Dungeon *game, DunHero *hero)
{
  DunActor *body = &hero->body;
  int percent = dun_has_hardship (game, DUN_SHORT_REST) ? SHORT_REST_PERCENT : CLIMB_HEAL_PERCENT;

  memset (body->conditions, 0, sizeof body->conditions);
  body->corrosion = body->cracks = body->crack_turns = body->stance = 0;
  /* A dead hero is revived. A hero who left a boon unchosen, as when away, gets the first offer. */
  if (body->hp == 0)
    dun_emit_about (game, DUN_EVENT_ROSE, body, 0);
  body->hp = MAX (body->hp, 1);
  if (hero->n_offers > 0)
    dun_hero_take_boon (game, hero, 0);
  hero->phase = DUN_TO_ACT;
  hero->turns = game->turn;
  hero->displaced = hero->ready_to_climb = body->parries = FALSE;
  hero->used_free_action = hero->is_flowing = hero->used_second_wind = hero->used_altar = FALSE;
  hero->decoy_turns = 0;
  hero->flag = GK_NO_CELL;
  dun_hero_refresh (game, hero);
  dun_heal (game, body, body->powers.hp * percent / 100);
  prepare_for_floor (game, hero);
  if (dun_floor_gives_boon (game->floor))
    dun_offer_boons (game, hero, 0);
}

/* Gives what a hero who had climbed to this floor would have, about. */
static void
make_up_for_lower_floors (const Dungeon *game, DunHero *hero)
{
  static const char *const rings[] = { "ring-might", "ring-vigour", "ring-guard" };
  int floors = game->floor - 1;

  hero->worn[DUN_WEAPON].bonus = floors / 4;
  hero->worn[DUN_ARMOUR].bonus = floors / 8;
  if (floors >= DUN_FLOORS_PER_ZONE)
    hero->worn[DUN_RING] = dun_item_new (rings[game->seed % G_N_ELEMENTS (rings)], 1);
  hero->extra_attack = floors / 6;
  hero->extra_hp = floors / 2;
  hero->gold = 50 * (floors % DUN_FLOORS_PER_ZONE + 1);
  dun_pack_add (hero, dun_item_new ("healing", 1 + floors / 4));
  dun_pack_add (hero, dun_item_new ("stoneskin", 1));
  dun_pack_add (hero, dun_item_new ("slumber", 1));
  for (int floor = 2; floor <= game->floor; floor++)
    if (dun_floor_gives_boon (floor))
      {
        dun_hero_refresh (game, hero);
        dun_offer_boons (game, hero, floor);
        dun_hero_take_boon (game, hero, 0);
      }
}

void
dun_hero_init (Dungeon *game, DunHero *hero, int kit)
{
  g_return_if_fail (kit >= 0 && kit < dun_kits.length);

  *hero = (DunHero) { .body.kind = DUN_HERO, .kit = kit, .flag = GK_NO_CELL };
  hero->worn[DUN_WEAPON] = dun_item_new (dun_kit (kit)->weapon, 1);
  hero->worn[DUN_ARMOUR] = dun_item_new (dun_kit (kit)->armour, 1);
  dun_pack_add (hero, dun_item_new ("healing", 1));
  if (game->floor > 1)
    make_up_for_lower_floors (game, hero);
  if (game->leg.twist != GK_NO_TWIST)
    {
      dun_pack_add (hero, dun_item_new ("healing", LEG_POTIONS));
      hero->extra_hp += LEG_HP_PER_FLOOR * game->floor;
    }
  dun_hero_refresh (game, hero);
  hero->body.hp = hero->body.powers.hp;
  prepare_for_floor (game, hero);
}
