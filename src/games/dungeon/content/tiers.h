/* Tiers: the harder versions of the game that wins open. */
#pragma once

#include "core/gk-content.h"

/* The share of the score that each tier adds. */
#define DUN_TIER_BONUS_PERCENT 10

/* The tiers, each named for the hardship that it adds to those of the tiers below it. */
typedef enum
{
  DUN_NO_HARDSHIP,
  DUN_LEAN_PURSE,
  DUN_COLD_START,
  DUN_TOUGH_GUARDIANS,
  DUN_SHARP_EDGES,
  DUN_NARROW_CHOICE,
  DUN_THIN_POTIONS,
  DUN_REINFORCEMENTS,
  DUN_SHORT_REST,
  DUN_HEAVY_BLOWS,
  DUN_THICK_HIDES,
  DUN_N_TIERS
} DunTier;

extern const GkContentTable dun_tiers;
