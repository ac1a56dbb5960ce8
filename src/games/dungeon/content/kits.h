/* Kits, which heroes start with, and boons, the upgrades that they choose on the way. */
#pragma once

#include "games/dungeon/content/items.h"

#define DUN_N_BOONS 15
/* The boons that only add a number come first. */
#define DUN_N_PLAIN_BOONS 3

/* A character class: its base powers, and the ids of the items that it starts with. */
typedef struct
{
  GkEntry entry;
  DunPowers powers;
  const char *weapon;
  const char *armour;
  const char *supply; /* an item that is refilled to supply_count on each floor, or NULL */
  int supply_count;
} DunKit;

/* A permanent upgrade, offered on each new floor and at altars. */
typedef struct
{
  GkEntry entry;
  DunPowers powers;
  int limit; /* how often it can be taken */
} DunBoon;

extern const GkContentTable dun_kits;
extern const GkContentTable dun_boons;

const DunKit *dun_kit (int index);
const DunBoon *dun_boon (int index);
