/* Kits: the classes that heroes start as. */
#pragma once

#include "games/dungeon/content/abilities.h"
#include "games/dungeon/content/items.h"

/* A kit's base powers and abilities, and the ids of the items that it starts with. */
typedef struct
{
  GkEntry entry;
  DunPowers powers;
  DunAbility abilities[DUN_ABILITIES_PER_KIT];
  const char *weapon;
  const char *armour;
  const char *supply; /* an item that is refilled to supply_count on each floor, or NULL */
  int supply_count;
} DunKit;

extern const GkContentTable dun_kits;

const DunKit *dun_kit (int index);

/* Whether some kit starts with @kind as its weapon or armour. */
gboolean dun_is_starting_gear (const DunItemKind *kind);
