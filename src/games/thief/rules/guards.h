/* Takes the guards to their posts, and moves them from there. */
#pragma once

#include "games/thief/rules/guard-kinds.h"

/* At the start of a stage, new guards are announced and the others go to their posts for this
 * long. */
#define THIEF_ANNOUNCE_TICKS 75

/* A dazed guard or boss hurts again once the gap between it and the thief is this wide. */
#define THIEF_WAKING_GAP THIEF_PX (60)

/* Runs one tick. @events may be NULL. */
void thief_guard_step (ThiefGuard *guard, const Thief *game, GArray *events);

/* Whether it has set off, and is not dazed. */
gboolean thief_guard_is_active (const ThiefGuard *guard);
