/* Finds how a death could have been avoided, with only what the player could know and do. */
#pragma once

#include "core/replay/gk-replay.h"

#include <gio/gio.h>

/* @lost ends in a death. The result begins at the step where it departs from @lost, which is as
 * late as the search could make it, and ends alive and out of danger. It never begins before a
 * restart, a gap or the level of the death. The same @lost gives the same result everywhere.
 *
 * NULL if none is found, or the game has no search. Safe on any thread; @lost is not changed. */
GkReplay *gk_way_out_find (GkReplay *lost, GCancellable *cancellable);
