#pragma once

#include "games/dungeon/world.h"

/* What a potion, a scroll or a missile does. Only a missile has a @target. */
void dun_cast (Dungeon *game, DunHero *hero, const DunItemKind *item, int target);
