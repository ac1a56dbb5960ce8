/* Damage, healing and conditions, whatever causes them. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Damage that no defence stops. */
void dun_hurt (Dungeon *game, DunActor *actor, int damage, const GkEntry *cause);
void dun_heal (Dungeon *game, DunActor *actor, int amount);
void dun_afflict (Dungeon *game, DunActor *actor, DunCondition condition, int turns);
void dun_corrode (Dungeon *game, DunActor *actor, int amount);
