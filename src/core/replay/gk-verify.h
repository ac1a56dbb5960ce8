/* Checks that a replay's inputs give its result. */
#pragma once

#include "core/replay/gk-replay.h"

/* Plays @replay through from its setup alone, and compares every snapshot and mark with what comes
 * of that. A sound replay from other rules fails with GK_ERROR_OTHER_RULES. */
gboolean gk_replay_verify (const GkReplay *replay, GError **error);
