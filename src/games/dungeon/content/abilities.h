/* Abilities: each kit's two special moves. Blows charge them, and waiting does not. */
#pragma once

#include "core/gk-content.h"

#define DUN_ABILITIES_PER_KIT 2

/* An index into dun_abilities. */
typedef enum
{
  DUN_BASH,
  DUN_GUARD,
  DUN_DASH,
  DUN_DECOY,
  DUN_PIERCING_SHOT,
  DUN_JAW_TRAP,
  DUN_FLAME_JET,
  DUN_CONCUSSION,
  DUN_HOOK,
  DUN_HURL,
  DUN_CHAIN_LIGHTNING,
  DUN_SWITCH,
  DUN_N_ABILITIES,
} DunAbility;

/* What an ability is aimed at. */
typedef enum
{
  DUN_AIM_SELF,
  DUN_AIM_DIRECTION, /* any cell in the hero's row or column stands for its direction */
  DUN_AIM_CELL,      /* a cell in sight */
} DunAim;

/* An ability's texts, and when it can be used. */
typedef struct
{
  GkEntry entry;
  int charges; /* that it needs */
  DunAim aim;
  int range;            /* in steps */
  gboolean is_straight; /* it is aimed at a cell, which must be in the hero's row or column */
  const char *mistake;  /* what to say when it is aimed wrongly */
} DunAbilityKind;

extern const GkContentTable dun_abilities;

const DunAbilityKind *dun_ability (DunAbility ability);
