#include "core/replay/gk-recorder.h"

#include "core/gk-save.h"
#include "core/replay/gk-replay-writer.h"

#define SNAPSHOT_SECONDS 8
#define SNAPSHOT_TURNS 12

struct GkRecorder
{
  GkSetup setup;
  GkReplay *replay;
  GkStatus status;
  GkReplayPosition taken; /* how far gk_recorder_take_lines() has got */
};

static void
add_snapshot (GkRecorder *self, int step, const GkState *state)
{
  GkReplay *replay = self->replay;

  gk_replay_add_snapshot (replay, step, replay->rules->version,
                          gk_save_write (&self->setup, state));
  /* It may have replaced one that has been taken. */
  self->taken.n_snapshots = MIN (self->taken.n_snapshots, replay->snapshots->len - 1);
}

GkRecorder *
gk_recorder_new (const GkSetup *setup, const GkState *state, int step)
{
  g_return_val_if_fail (setup != NULL, NULL);
  g_return_val_if_fail (state != NULL, NULL);

  GkRecorder *self = g_new0 (GkRecorder, 1);

  self->setup = *setup;
  self->replay = gk_replay_new (setup->rules);
  self->status = setup->rules->status (state);
  self->taken.step = CLAMP (step, 0, gk_replay_get_step_limit (setup->rules) - 1);
  add_snapshot (self, self->taken.step, state);
  return self;
}

void
gk_recorder_free (GkRecorder *self)
{
  gk_replay_unref (self->replay);
  g_free (self);
}

GkReplay *
gk_recorder_get_replay (GkRecorder *self)
{
  return self->replay;
}

/* The last step is kept for the ending. */
static gboolean
is_full (const GkReplay *replay)
{
  return replay->last_step >= gk_replay_get_step_limit (replay->rules) - 1;
}

static gboolean
is_snapshot_due (const GkReplay *replay)
{
  int tick_hz = replay->rules->tick_hz;
  const GkMark *mark =
    replay->marks->len > 0 ? &g_array_index (replay->marks, GkMark, replay->marks->len - 1) : NULL;

  return replay->last_step - gk_replay_find_snapshot (replay, replay->last_step)->step >=
           (tick_hz > 0 ? SNAPSHOT_SECONDS * tick_hz : SNAPSHOT_TURNS) ||
         (mark != NULL && mark->step == replay->last_step && mark->kind != GK_MARK_HIT);
}

static void
add_ending (GkRecorder *self, GkMarkKind kind, const GkState *state)
{
  GkReplay *replay = self->replay;
  GkMark mark = { is_full (replay) ? gk_replay_get_step_limit (replay->rules) : replay->last_step,
                  kind, self->status.level, self->status.score };

  add_snapshot (self, mark.step, state);
  g_array_append_val (replay->marks, mark);
}

/* For a change of state whose input is not recorded. */
static void
add_ending_if_over (GkRecorder *self, const GkState *state)
{
  if (self->status.outcome != GK_PLAYING)
    add_ending (self, self->status.outcome == GK_WON ? GK_MARK_WON : GK_MARK_LOST, state);
}

void
gk_recorder_add_step (GkRecorder *self, const GkInput *input, const GkState *state)
{
  GkReplay *replay = self->replay;
  GkStatus before = self->status;

  self->status = replay->rules->status (state);
  if (is_full (replay))
    {
      add_ending_if_over (self, state);
      return;
    }
  gk_replay_add_inputs (replay, input, 1);
  gk_mark_changes (replay->marks, replay->last_step, &before, &self->status);
  if (is_snapshot_due (replay))
    add_snapshot (self, replay->last_step, state);
}

void
gk_recorder_replace_state (GkRecorder *self, const GkState *state)
{
  self->status = self->replay->rules->status (state);
  add_snapshot (self, self->replay->last_step, state);
  add_ending_if_over (self, state);
}

void
gk_recorder_abandon (GkRecorder *self, const GkState *state)
{
  if (self->status.outcome == GK_PLAYING)
    add_ending (self, GK_MARK_ABANDONED, state);
}

char *
gk_recorder_take_lines (GkRecorder *self)
{
  GString *lines = g_string_new (NULL);

  gk_replay_write_lines (self->replay, &self->taken, lines);
  return g_string_free (lines, FALSE);
}
