/* Moving someone by force, and what happens when something is in the way. */
#pragma once

#include "games/dungeon/rules/world.h"

gboolean dun_can_be_moved (const DunActor *actor);

/* Pushes @actor up to @cells cells, over any traps. If something stops it, it collides with that. A
 * monster that can't be moved takes the collision where it stands. */
void dun_shove (Dungeon *game, DunActor *actor, GkDirection way, int cells);

/* Pulls @actor towards @puller, in whose row or column it must be, until it is beside them. */
void dun_drag (Dungeon *game, DunActor *actor, const DunActor *puller);

/* Throws @monster onto @cell, or against whatever is there. */
void dun_toss (Dungeon *game, DunActor *monster, int cell);

/* @actor runs into the obstacle or the other actor on @cell. */
void dun_collide (Dungeon *game, DunActor *actor, int cell);

/* Exposes @monster if it is shelled. */
void dun_overturn (Dungeon *game, DunActor *monster);
