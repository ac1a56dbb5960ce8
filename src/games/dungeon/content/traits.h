/* Traits, which are lasting abilities, and conditions, which are temporary. Monsters get traits
 * from their kind, and heroes from their kit, gear and boons; the same code serves both. */
#pragma once

#include "core/gk-content.h"

/* An ability of a hero or monster, and its bit number in DunPowers.traits. */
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
  /* Monster behaviour */
  DUN_PEACEFUL,
  DUN_SHOOTS,
  DUN_HEALS,
  DUN_SUMMONS,
  DUN_LURKS,
  DUN_FAST,
  DUN_SLOW,
  DUN_ROOTED,
  DUN_TIMID,
  DUN_GUARDS,
  /* Heavy attacks */
  DUN_SLAMS,
  DUN_BEAMS,
  DUN_BLASTS,
  DUN_QUAKES,
  DUN_BURSTS,
  /* Skills that only heroes have */
  DUN_QUIET,
  DUN_SENSES,
  DUN_GREED,
  DUN_HERBS,
  DUN_THROWER,
  DUN_HARVEST,
  DUN_N_TRAITS,
} DunTrait;

#define DUN_BIT(trait) (G_GUINT64_CONSTANT (1) << DUN_##trait)
#define DUN_HEAVY_TRAITS (DUN_BIT (SLAMS) | DUN_BIT (BEAMS) | DUN_BIT (BLASTS) | DUN_BIT (QUAKES))

/* The texts that describe a trait. */
typedef struct
{
  GkEntry entry;
  const char *omissions; /* the effect that a forecast leaves out, or NULL */
} DunTraitKind;

/* A temporary state of a hero or monster, which lasts for a number of turns. */
typedef enum
{
  DUN_POISONED,
  DUN_BURNING,
  DUN_STUNNED,
  DUN_SNARED,
  DUN_WEAK,
  DUN_AFRAID,
  DUN_FURIOUS,
  DUN_STONY,
  DUN_UNSEEN,
  DUN_MENDING,
  DUN_N_CONDITIONS,
} DunCondition;

#define DUN_FIRST_GOOD_CONDITION DUN_FURIOUS

extern const GkContentTable dun_traits;
extern const GkContentTable dun_conditions;

const DunTraitKind *dun_trait (DunTrait trait);
