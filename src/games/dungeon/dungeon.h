/* Dungeon as a game: from floor to floor, and the score. */
#pragma once

#include "games/dungeon/rules/world.h"

extern const GkRules dungeon_rules;
extern const GkRules dungeon_coop_rules;
