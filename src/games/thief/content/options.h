/* Jewel Thief's options: the difficulty, and the numbers of the custom difficulty. */
#pragma once

#include "core/gk-option.h"

/* The rows of thief_options. */
typedef enum
{
  THIEF_OPTION_DIFFICULTY,
  THIEF_OPTION_LIVES,
  THIEF_OPTION_GUARDS,
  THIEF_OPTION_GUARDS_PER_STAGE,
  THIEF_OPTION_GUARD_SPEED,
  THIEF_OPTION_FASTER_EVERY,
  THIEF_OPTION_GEMS,
  THIEF_N_OPTIONS,
} ThiefOption;

extern const GkOption thief_options[THIEF_N_OPTIONS];
