/* Builds the replay of a run while it is played. */
#pragma once

#include "core/replay/gk-replay.h"

typedef struct GkRecorder GkRecorder;

/* Starts from @state, which is at @step: 0 for a new run, and the save's count for one that goes
 * on.
 */
GkRecorder *gk_recorder_new (const GkSetup *setup, const GkState *state, int step);
void gk_recorder_free (GkRecorder *self);

/* What has been recorded since gk_recorder_new(). It grows with the run. */
GkReplay *gk_recorder_get_replay (GkRecorder *self);

/* Records a step, after @input has led to @state. Past the limit of a replay's length it records
 * only endings. */
void gk_recorder_add_step (GkRecorder *self, const GkInput *input, const GkState *state);

/* Records that the state has been replaced by @state, without a step. */
void gk_recorder_replace_state (GkRecorder *self, const GkState *state);

/* Records that the run is given up at @state. Does nothing if it has ended. */
void gk_recorder_abandon (GkRecorder *self, const GkState *state);

/* The lines of a replay file for what has been recorded since the last call. The caller frees them.
 */
char *gk_recorder_take_lines (GkRecorder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkRecorder, gk_recorder_free)
