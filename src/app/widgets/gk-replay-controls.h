/* GkReplayControls: the row that pauses a replay, seeks in it and sets its speed. Left and Right
 * seek while the focus is in it. */
#pragma once

#include "app/widgets/gk-timeline.h"
#include "model/run/gk-run.h"

#define GK_TYPE_REPLAY_CONTROLS (gk_replay_controls_get_type ())
G_DECLARE_FINAL_TYPE (GkReplayControls, gk_replay_controls, GK, REPLAY_CONTROLS, GtkBox)

/* Controls @run, which is at the first step of @span and stays within it. @run may be NULL. */
void gk_replay_controls_set_run (GkReplayControls *self, GkRun *run, GkSpan span);

/* Adds the actions replay.toggle, replay.restart, replay.step, replay.level, replay.end and
 * replay.speed to @page, with their keys. The last four take a direction, -1 or 1. */
void gk_replay_controls_attach (GkReplayControls *self, GtkWidget *page);
