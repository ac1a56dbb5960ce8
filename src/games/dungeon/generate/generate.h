/* Generating a floor, in the style of its zone. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The style of a group of DUN_FLOORS_PER_ZONE floors. */
typedef struct
{
  GkEntry entry;
  void (*carve) (guint8 *tiles, GkRandom *random);
  int door_percent;
  int n_torches;
  /* How many patches of each there are. */
  int grass, moss, pools, bones, ash;
} DunZone;

extern const GkContentTable dun_zones;

int dun_get_zone_index (int floor);

/* Generates the current floor and puts the heroes on it. The floor depends only on the seed, its
 * number, and whether a second hero is present. */
void dun_generate (Dungeon *game);
