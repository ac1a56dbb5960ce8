/* What a run of Dungeon earns points for. */
#pragma once

#include "core/gk-content.h"

/* The parts of the score, as indices into dun_scoring. */
typedef enum
{
  DUN_SCORE_FLOORS,
  DUN_SCORE_TREASURE,
  DUN_SCORE_MONSTERS,
  DUN_SCORE_VICTORY,
  DUN_SCORE_TIER,
  DUN_N_SCORE_PARTS,
} DunScorePart;

extern const GkContentTable dun_scoring;
