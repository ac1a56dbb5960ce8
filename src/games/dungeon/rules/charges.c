#include "games/dungeon/rules/charges.h"

int
dun_get_charges_needed (const DunHero *hero, int slot)
{
  g_return_val_if_fail (slot >= 0 && slot < DUN_ABILITIES_PER_KIT, 1);

  return dun_ability (dun_kit (hero->kit)->abilities[slot])->charges -
         dun_has_talent (&hero->body, DUN_QUICK_STUDY) +
         dun_has_talent (&hero->body, DUN_CUMBERSOME);
}

gboolean
dun_is_charged (const DunHero *hero, int slot)
{
  return hero->charges[slot] >= dun_get_charges_needed (hero, slot);
}

static void
add_charges (Dungeon *game, DunHero *hero, int amount)
{
  for (int slot = 0; slot < DUN_ABILITIES_PER_KIT; slot++)
    {
      gboolean was_charged = dun_is_charged (hero, slot);

      hero->charges[slot] =
        CLAMP (hero->charges[slot] + amount, 0, dun_get_charges_needed (hero, slot));
      if (!was_charged && dun_is_charged (hero, slot))
        dun_emit_about (game, DUN_EVENT_CHARGED, &hero->body,
                        (int) dun_kit (hero->kit)->abilities[slot]);
    }
}

void
dun_charge (Dungeon *game, const DunActor *body, int amount)
{
  DunHero *hero = dun_hero_of (game, body);

  /* Otherwise a free ability and a blow could refill that ability on every turn. */
  if (hero != NULL && !hero->is_flowing)
    add_charges (game, hero, amount);
}

void
dun_sap (Dungeon *game, const DunActor *body, int amount)
{
  DunHero *hero = dun_hero_of (game, body);
  int lost = hero != NULL ? MIN (amount, MAX (hero->charges[0], hero->charges[1])) : 0;

  if (lost == 0)
    return;
  add_charges (game, hero, -lost);
  dun_emit_about (game, DUN_EVENT_SAPPED, body, lost);
}

void
dun_charge_fully (Dungeon *game, const DunActor *body)
{
  g_return_if_fail (body->kind == DUN_HERO);

  add_charges (game, dun_hero_of (game, body), G_MAXINT16);
}
