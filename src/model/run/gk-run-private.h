/* The struct of GkRun, and what gk-run.c offers to gk-run-practice.c and gk-run-replay.c. */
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
  gboolean waiting;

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
