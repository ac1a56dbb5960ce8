/* The rules of Dungeon as shared code sees them, for one player and for two. */
#pragma once

#include "games/dungeon/rules/world.h"

extern const GkRules dungeon_rules;
extern const GkRules dungeon_coop_rules;
