/* What the heroes see and remember of the floor. */
#pragma once

#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/world.h"

/* Recomputes Dungeon.visible, and adds what is visible to Dungeon.known. */
void dun_update_sight (Dungeon *game);

/* How the heroes know of a monster. From DUN_SENSED on, they know of it as it is now. */
typedef enum
{
  DUN_UNNOTICED,
  DUN_REMEMBERED,
  DUN_SENSED,
  DUN_HEARD,
  DUN_SEEN,
} DunPerception;

DunPerception dun_perceive (const Dungeon *game, const DunActor *monster);

/* Whether the heroes see, hear or sense @monster, or know where it lies still. */
gboolean dun_is_shown (const Dungeon *game, const DunActor *monster);

/* The hero or the shown monster on @cell, or NULL. */
const DunActor *dun_find_shown (const Dungeon *game, int cell);

/* Whether @monster is dead, will get up again, and lies in sight. */
gboolean dun_are_bones_shown (const Dungeon *game, const DunActor *monster);

/* Such a monster on @cell, or NULL. */
const DunActor *dun_find_bones (const Dungeon *game, int cell);
