/* The struct of GkRun, and what gk-run.c offers to the other gk-run-*.c. */
#pragma once

#include "core/gk-trophy-tracker.h"
#include "core/replay/gk-playback.h"
#include "model/run/gk-run.h"

struct _GkRun
{
  GObject parent_instance;

  GkSetup setup;
  GkMode mode;
  const GkEntry *character;
  char *id;

  GkState *state; /* NULL in a replay, whose playback has it */
  GkStatus status;
  GArray *events;
  GkLog *log;
  GkRecorder *recorder; /* NULL in a demo or a replay */
  GkTrophyTracker trophies;
  gboolean paused;
  int slowest_speed; /* in percent */
  gint64 played_us;
  gint64 last_turn_us; /* when the last turn was played, or 0 */

  int player;
  GkRemotePlayer friend;
  gboolean friend_paused;

  /* On the friend's computer. */
  guint n_unconfirmed; /* inputs that have gone to the host, and have not come back */
  GArray *predictions; /* of GkInput: the first of those, which are shown already */
  GkState *ahead;      /* the state after the predictions, or NULL if there are none */
  gboolean awaits_snapshot;

  /* In practice. Either may be NULL. */
  GkReplay *ghost;
  GkReplay *origin; /* the run began at its first step */

  /* In a replay. */
  GkReplay *replay;
  GkPlayback *playback;
  int speed;      /* in percent */
  int idle_ticks; /* that are to pass before the next step */
};

/* Takes ownership of @state. */
GkRun *
gk_run_new_with_state (const GkSetup *setup, GkState *state, GkMode mode, const GkEntry *character);

/* Reads the status from the state, and notifies of what has changed. */
void gk_run_update_status (GkRun *self);

/* Emits the events of the last step that the player notices. */
void gk_run_emit_events (GkRun *self);

/* Does both, and emits "finished" if the run has ended. */
void gk_run_emit_changes (GkRun *self);

/* The two halves of gk_run_take_turn(): playing and recording a turn, and emitting its signals. */
void gk_run_advance_turn (GkRun *self, const GkInput *input);
void gk_run_emit_turn (GkRun *self, const GkInput *input);
