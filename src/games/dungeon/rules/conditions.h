/* Healing, and the conditions that heroes and monsters are given. */
#pragma once

#include "games/dungeon/rules/world.h"

void dun_heal (Dungeon *game, DunActor *actor, int amount);

/* Whether fire can't hurt @actor. */
gboolean dun_is_fireproof (const Dungeon *game, const DunActor *actor);

/* Gives @actor @condition for at least @turns, unless it is immune. */
void dun_afflict (Dungeon *game, DunActor *actor, DunCondition condition, int turns);

/* Stuns a monster even if it is steady. That ends its marked attack and lowers its guard. */
void dun_daze (Dungeon *game, DunActor *monster, int turns);

/* Afflicts the other monsters within 2 steps of @monster. */
void dun_afflict_near (Dungeon *game, const DunActor *monster, DunCondition condition, int turns);

void dun_corrode (Dungeon *game, DunActor *actor, int amount);
