/* Which monsters are a danger, and which cells their attacks reach. */
#pragma once

#include "games/dungeon/rules/world.h"

#define DUN_LURK_STEPS 2
/* More than any heavy attack marks. */
#define DUN_MAX_MARKS 32

/* Whether two cells share a row or a column, and are at most @steps apart. */
gboolean dun_is_in_line (int a, int b, int steps);

/* The same for the range of a shot, with nothing opaque, no decoy and no hero but @mover between
 * them. Archers shoot over other monsters. @mover may be NULL. */
gboolean dun_has_line_of_fire (const Dungeon *game, int from, int to, const DunActor *mover);

/* The trait of the heavy attack that @monster has marked, or will mark next. It must have one. */
DunTrait dun_get_heavy_attack (const DunActor *monster);

/* Whether that attack goes out from the monster in a direction, rather than at a place. */
gboolean dun_aims_by_direction (const DunActor *monster);

/* Whether that attack would hit @cell, if it were aimed at @aim. */
gboolean dun_would_mark (const Dungeon *game, const DunActor *monster, int aim, int cell);

/* Whether the heavy attack that @monster has marked will hit @cell. */
gboolean dun_is_marked_by (const Dungeon *game, const DunActor *monster, int cell);

/* Fills @cells with all those that it will hit, and returns how many there are. */
int dun_list_marks (const Dungeon *game, const DunActor *monster, int *cells);

/* Whether @cell is free, and not outside the arena if @monster is a guardian. */
gboolean dun_can_enter (const Dungeon *game, const DunActor *monster, int cell);

gboolean dun_is_fleeing (const DunActor *monster);

/* Whether @monster is chasing the heroes, or will once it notices them. */
gboolean dun_is_hostile (const DunActor *monster);

/* Whether @monster is an ambusher that has not sprung yet. */
gboolean dun_is_lurking (const DunActor *monster);

/* Whether @monster would spring at a hero on @cell. */
gboolean dun_is_in_ambush (const Dungeon *game, const DunActor *monster, int cell);
