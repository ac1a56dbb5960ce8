/* What monsters do with their turn. Only aimless wandering is left to chance. */
#pragma once

#include "games/dungeon/world.h"

void dun_monsters_act (Dungeon *game, const DunHero *mover);

/* Whether the heavy attack that @monster has marked will hit @cell. */
gboolean dun_is_marked_by (const Dungeon *game, const DunActor *monster, int cell);

/* Whether anyone's will. */
gboolean dun_is_marked (const Dungeon *game, int cell);

gboolean dun_is_fleeing (const DunActor *monster);

/* Whether it is after the party, or will be once it notices them. */
gboolean dun_is_hostile (const DunActor *monster);
