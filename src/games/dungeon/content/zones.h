/* Zones: the styles of the floors. */
#pragma once

#include "games/dungeon/content/terrain.h"

#define DUN_MAX_FEATURES 9

/* Something that a zone's ordinary rooms may be furnished with. */
typedef struct
{
  DunTile tile;
  int percent; /* the chance that a room has it */
  int count;
  int size; /* of each patch, in cells */
} DunFeature;

/* The style of a few floors in a row. */
typedef struct
{
  GkEntry entry;
  DunTile doorway;
  int min_corner,
    max_corner; /* how many cells are cut off each corner of a room, along its walls */
  DunFeature features[DUN_MAX_FEATURES];
} DunZone;

#define DUN_FLOORS_PER_ZONE 3

extern const GkContentTable dun_zones;

int dun_get_zone_index (int floor);
const DunZone *dun_zone_of_floor (int floor);
