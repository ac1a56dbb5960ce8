/* Which monsters are a danger, and which cells their heavy attacks will hit. */
#pragma once

#include "games/dungeon/rules/world.h"

#define DUN_BEAM_STEPS 6
#define DUN_QUAKE_REACH 3

/* Whether two cells share a row or a column, and are at most @steps apart. */
gboolean dun_is_in_line (int a, int b, int steps);

/* Whether the heavy attack that @monster has marked will hit @cell. */
gboolean dun_is_marked_by (const Dungeon *game, const DunActor *monster, int cell);

/* Whether any monster's marked attack will hit @cell. */
gboolean dun_is_marked (const Dungeon *game, int cell);

gboolean dun_is_fleeing (const DunActor *monster);

/* Whether @monster is chasing the heroes, or will once it notices them. */
gboolean dun_is_hostile (const DunActor *monster);
