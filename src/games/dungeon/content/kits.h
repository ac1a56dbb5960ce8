/* How heroes start, and how they grow. */
#pragma once

#include "games/dungeon/content/items.h"

#define DUN_N_BOONS 15
/* The boons that only add a number come first. */
#define DUN_N_PLAIN_BOONS 3

typedef struct
{
  GkEntry entry;
  DunPowers powers;
  const char *weapon;
  const char *armour;
  const char *supply; /* topped up on each floor */
  int supply_count;
} DunKit;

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
