/* Damage, healing and conditions, whatever causes them. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Deals @damage, ignoring defence. @cause is recorded if this ends the run; it may be NULL for a
 * monster. */
void dun_hurt (Dungeon *game, DunActor *actor, int damage, const GkEntry *cause);
void dun_heal (Dungeon *game, DunActor *actor, int amount);

/* Gives @actor @condition for at least @turns, unless it is immune. */
void dun_afflict (Dungeon *game, DunActor *actor, DunCondition condition, int turns);
void dun_corrode (Dungeon *game, DunActor *actor, int amount);
