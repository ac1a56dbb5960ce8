/* Jewel Thief as a game: how the player moves, and its options. */
#pragma once

#include "games/thief/rules/state.h"

extern const GkRules thief_rules;
