/* What abilities do. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Uses @hero's ability in @slot, 0 or 1, on @target. Returns FALSE and changes nothing if it is not
 * charged or can't be aimed there. */
gboolean dun_use_ability (Dungeon *game, DunHero *hero, int slot, int target);
