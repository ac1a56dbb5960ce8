/* Labyrinth's own action, and what its inputs mean. */
#pragma once

#include "core/gk-rules.h"

enum
{
  LAB_COMMAND_DASH = GK_FIRST_OWN_COMMAND,
  LAB_COMMAND_POINT, /* at the perk whose place among the offers is GkInput.x */
};

/* GkInput.value in the first step after a pause. The level then waits for a press. */
#define LAB_AFTER_BREAK 1

extern const GkActionKind lab_actions[];
