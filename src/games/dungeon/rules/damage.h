/* Damage and death, whatever causes them. */
#pragma once

#include "games/dungeon/rules/conditions.h"

/* Deals @damage, ignoring defence. @cause is recorded if this ends the run; it may be NULL for a
 * monster. */
void dun_hurt (Dungeon *game, DunActor *actor, int damage, const GkEntry *cause);

/* Kills @monster so that it can't get up again. */
void dun_destroy (Dungeon *game, DunActor *monster);

/* Wakes the floor's sentinels or guardian, and puts out the runes that warn of them. */
void dun_wake_sleepers (Dungeon *game);

/* Sets @monster after the heroes. */
void dun_provoke (Dungeon *game, DunActor *monster);
