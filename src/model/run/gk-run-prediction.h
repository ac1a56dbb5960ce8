/* A run for two on the friend's computer, where every input goes round by the host.
 *
 * While the players are apart, the friend's own steps are shown at once: gk_run_get_state() is then
 * a copy that is ahead of the confirmed state. Only confirmed steps are recorded and stored. */
#pragma once

#include "model/run/gk-run.h"

/* Notes that @input has been sent to the host, and shows it if it can. Otherwise the run waits. */
void gk_run_predict (GkRun *self, GkInput input);

/* Plays a step of either player that has come from the host. */
void gk_run_confirm (GkRun *self, GkInput input);

/* The state after the host's last step. */
const GkState *gk_run_get_confirmed_state (GkRun *self);

/* Makes the run wait until gk_run_resync(). */
void gk_run_await_snapshot (GkRun *self);
gboolean gk_run_is_awaiting_snapshot (GkRun *self);

/* Replaces the state with the host's @snapshot. Returns FALSE if that is not a valid save. */
gboolean gk_run_resync (GkRun *self, const char *snapshot);
