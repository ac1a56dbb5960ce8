/* Heavy attacks, which mark their cells on one turn and hit them on the next. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Marks @monster's next heavy attack, if it has one ready that would hit @goal. */
gboolean dun_mark_heavy_attack (Dungeon *game, DunActor *monster, int goal);

/* Performs the heavy attack that @monster has marked. It hits other monsters too. */
void dun_land_heavy_attack (Dungeon *game, DunActor *monster);
