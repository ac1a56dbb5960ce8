#pragma once

#include "games/dungeon/rules/world.h"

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

/* Makes the game's floor, which depends on its seed and number alone, and puts the party on it. */
void dun_generate (Dungeon *game);
