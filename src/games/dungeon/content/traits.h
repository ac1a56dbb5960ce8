/* Traits, which last, and conditions, which are temporary. Monsters get traits
 * from their kind, and heroes from their kit, gear and boons; the same code serves both. */
#pragma once

#include "core/gk-content.h"

/* A property of a hero or monster, and its bit number in DunPowers.traits. */
typedef enum
{
  /* Effects of its blows */
  DUN_POISONS,
  DUN_BURNS,
  DUN_DRAINS,
  DUN_CORRODES,
  DUN_WEAKENS,
  DUN_KNOCKS,
  DUN_PIERCES,
  DUN_TWICE,
  DUN_OPENS,
  DUN_STUNS,
  DUN_SNARES,
  DUN_STEALS,
  DUN_CLEAVES,
  DUN_LUNGES,
  DUN_WHIRLS,
  DUN_RAGES,
  DUN_PACK,
  DUN_FRENZY,
  DUN_SAPS,
  DUN_AVENGES,
  /* Defences and movement */
  DUN_THORNS,
  DUN_SPLITS,
  DUN_BLINKS,
  DUN_REVIVES,
  DUN_REGROWS,
  DUN_FIREPROOF,
  DUN_POISONPROOF,
  DUN_SWIMS,
  DUN_FLIES,
  DUN_DEFLECTS,
  DUN_STEADY,
  DUN_SHELLED,
  DUN_PARRIES,
  DUN_REASSEMBLES,
  DUN_MOLTEN,
  DUN_SOAKS,
  /* Monster behaviour */
  DUN_PEACEFUL,
  DUN_SHOOTS,
  DUN_HEALS,
  DUN_SUMMONS,
  DUN_LURKS,
  DUN_FAST,
  DUN_SLOW,
  DUN_ROOTED,
  DUN_GUARDS,
  DUN_WARY,
  DUN_DARTS,
  DUN_PULLS,
  DUN_LEAPS,
  DUN_SHIELDS,
  DUN_RALLIES,
  DUN_RELIEVES,
  DUN_TRAILS,
  DUN_BURSTS,
  /* Heavy attacks */
  DUN_SLAMS,
  DUN_BEAMS,
  DUN_BLASTS,
  DUN_QUAKES,
  DUN_SWEEPS,
  DUN_CHARGES,
  DUN_RINGS,
  DUN_CROSSES,
  DUN_N_TRAITS,
} DunTrait;

#define DUN_BIT(trait) (G_GUINT64_CONSTANT (1) << DUN_##trait)
#define DUN_FIRST_HEAVY_TRAIT DUN_SLAMS
#define DUN_HEAVY_TRAITS (G_MAXUINT64 << DUN_FIRST_HEAVY_TRAIT)

G_STATIC_ASSERT (DUN_N_TRAITS <= 64);

/* A temporary state of a hero or monster, which lasts for a number of turns. */
typedef enum
{
  DUN_POISONED,
  DUN_BURNING,
  DUN_STUNNED,
  DUN_SNARED,
  DUN_WEAK,
  DUN_AFRAID,
  DUN_EXPOSED,
  DUN_FURIOUS,
  DUN_STONY,
  DUN_UNSEEN,
  DUN_MENDING,
  DUN_HASTED,
  DUN_N_CONDITIONS,
} DunCondition;

#define DUN_FIRST_GOOD_CONDITION DUN_FURIOUS

extern const GkContentTable dun_traits;
extern const GkContentTable dun_conditions;
