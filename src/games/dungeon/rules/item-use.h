/* What items do when a hero uses them. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Wears, drinks, reads, or throws at @target. Returns whether that took the turn. */
gboolean dun_use_item (Dungeon *game, DunHero *hero, int slot, int target);
