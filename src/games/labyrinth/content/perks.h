/* The perks, of which one is chosen at each checkpoint and kept for the run. */
#pragma once

#include "core/gk-content.h"

/* The rows of lab_perks. */
typedef enum
{
  LAB_PERK_DASH,
  LAB_PERK_SHOES,
  LAB_PERK_LAMP,
  LAB_PERK_MAGNET,
  LAB_PERK_HOURGLASS,
  LAB_PERK_CHARM,
  LAB_PERK_POCKET,
  LAB_PERK_LOCKET,
  LAB_PERK_HELMET,
  LAB_PERK_PURSE,
  LAB_PERK_LOCKPICKS,
  LAB_PERK_LULLABY,
  LAB_N_PERKS,
} LabPerk;

/* A perk, and the checkpoints at which it is of use and so may be offered. */
typedef struct
{
  GkEntry entry;
  int first_level, last_level;
  gboolean changes_enemies; /* so that a level's solution may no longer work */
} LabPerkKind;

extern const GkContentTable lab_perks;

const LabPerkKind *lab_perk_kind (LabPerk perk);
