/* Goes through a replay. It plays the inputs, and takes each snapshot as it comes to it. Under the
 * replay's own rules that changes nothing, and under later ones it puts the run back on course. */
#pragma once

#include "core/replay/gk-replay.h"

typedef struct GkPlayback GkPlayback;

/* Starts at the first step. Fails if that snapshot is damaged or from a newer Gemkeep. */
GkPlayback *gk_playback_new (GkReplay *replay, GError **error);
void gk_playback_free (GkPlayback *self);

const GkSetup *gk_playback_get_setup (const GkPlayback *self);
int gk_playback_get_step (const GkPlayback *self);
gboolean gk_playback_is_over (const GkPlayback *self);

/* It is valid until the next step or seek. */
const GkState *gk_playback_get_state (const GkPlayback *self);

/* Plays a step, appends its events to @events, and returns its input. It must not be over. */
GkInput gk_playback_step (GkPlayback *self, GArray *events);

/* Goes to @step, or to the nearest that was recorded. */
void gk_playback_seek (GkPlayback *self, int step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkPlayback, gk_playback_free)
