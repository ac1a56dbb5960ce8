/* The two ways to draw Dungeon, as players choose between them. */
#pragma once

#include "core/gk-option.h"

/* The values of dun_look_option. */
enum
{
  DUN_PICTURES,
  DUN_LETTERS,
  DUN_N_LOOKS,
};

extern const GkOption dun_look_option;
