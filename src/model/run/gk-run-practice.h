/* Practice that comes of a replay: a race against its ghost, or a try from one of its moments. */
#pragma once

#include "model/run/gk-run.h"

/* Starts practice from the state at the first step of @replay, which is of a game for one. Fails if
 * that snapshot is damaged. */
GkRun *gk_run_new_from_moment (GkReplay *replay, const GkEntry *character, GError **error);

/* Starts the practice @run anew, with the same setup, moment and ghost. */
GkRun *gk_run_new_again (GkRun *run, const GkEntry *character);

/* The replay that a practice run races, or NULL. Set it before the run is shown. */
GkReplay *gk_run_get_ghost_replay (GkRun *self);
void gk_run_set_ghost_replay (GkRun *self, GkReplay *replay);
