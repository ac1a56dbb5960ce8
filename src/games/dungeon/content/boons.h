/* Boons: the upgrades that heroes choose on each new floor and at altars. */
#pragma once

#include "games/dungeon/content/talents.h"

#define DUN_N_BOONS 45

/* A group of boons that work together, and an index into dun_families. */
typedef enum
{
  DUN_BLADE,
  DUN_BULWARK,
  DUN_BLOOD,
  DUN_FORCE,
  DUN_FLAME,
  DUN_VENOM,
  DUN_SHADOW,
  DUN_FOCUS,
  DUN_SATCHEL,
  DUN_N_FAMILIES,
} DunFamily;

/* The value is how many boons of the family a hero must have before it is offered. */
typedef enum
{
  DUN_COMMON,
  DUN_ADVANCED,
  DUN_RARE,
} DunRank;

/* What a hero must be able to do to monsters for a boon to be of use. */
typedef enum
{
  DUN_NEEDS_NOTHING,
  DUN_NEEDS_FIRE,
  DUN_NEEDS_POISON,
  DUN_NEEDS_SHOVE,
} DunNeed;

/* A boon. A hero can take each only once. */
typedef struct
{
  GkEntry entry;
  DunFamily family;
  DunPowers powers;
  DunRank rank;
  DunNeed need;
} DunBoon;

extern const GkContentTable dun_boons;
extern const GkContentTable dun_families;

const DunBoon *dun_boon (int index);
