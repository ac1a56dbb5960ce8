/* What the heroes see and remember of the floor. */
#pragma once

#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/world.h"

/* Recomputes Dungeon.visible, and adds what is visible to Dungeon.known. */
void dun_update_sight (Dungeon *game);

/* Whether the heroes see or sense @monster. */
gboolean dun_is_shown (const Dungeon *game, const DunActor *monster);
