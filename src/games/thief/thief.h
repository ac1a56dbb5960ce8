/* Jewel Thief's GkRules: the player's input, and the progress from stage to stage. */
#pragma once

#include "games/thief/rules/state.h"

extern const GkRules thief_rules;
