/* Packs the replays of runs that have ended, and removes those that are no longer kept.
 *
 * It touches only the files of runs that it finds in the database, so a database that has lost runs
 * costs no replays. These functions block on the disk. */
#pragma once

#include "model/replay/gk-replay-folder.h"

/* @database must have passed its integrity check. What fails is left for the next time. */
void gk_replay_upkeep_run (GkReplayFolder *folder, GkDatabase *database);

/* Removes the files of @runs, a set of ids. */
void gk_replay_upkeep_remove (GkReplayFolder *folder, GHashTable *runs);
