#include "core/replay/gk-playback.h"

#include "core/gk-save.h"

struct GkPlayback
{
  GkReplay *replay;
  GkSetup setup;
  GkState *state;
  int step;
  guint next_snapshot; /* an index, which is past the end after the last */
};

GkPlayback *
gk_playback_new (GkReplay *replay, GError **error)
{
  g_return_val_if_fail (replay != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  const GkSnapshot *first = gk_replay_find_snapshot (replay, 0);
  GkPlayback playback = { .step = first->step, .next_snapshot = 1 };

  playback.state = gk_save_read (replay->rules, first->text, &playback.setup, error);
  if (playback.state == NULL)
    return NULL;
  playback.replay = gk_replay_ref (replay);
  return g_memdup2 (&playback, sizeof playback);
}

void
gk_playback_free (GkPlayback *self)
{
  self->replay->rules->free (self->state);
  gk_replay_unref (self->replay);
  g_free (self);
}

const GkSetup *
gk_playback_get_setup (const GkPlayback *self)
{
  return &self->setup;
}

int
gk_playback_get_step (const GkPlayback *self)
{
  return self->step;
}

gboolean
gk_playback_is_over (const GkPlayback *self)
{
  return self->step >= self->replay->last_step;
}

const GkState *
gk_playback_get_state (const GkPlayback *self)
{
  return self->state;
}

/* If the snapshot is damaged, the state stays as it is. */
static void
take_snapshot (GkPlayback *self, const GkSnapshot *snapshot)
{
  const GkRules *rules = self->replay->rules;
  GkState *state = gk_save_read (rules, snapshot->text, NULL, NULL);

  self->step = snapshot->step;
  self->next_snapshot = snapshot - (const GkSnapshot *) self->replay->snapshots->data + 1;
  if (state == NULL)
    return;
  rules->free (self->state);
  self->state = state;
}

static gboolean
begins_level (const GkReplay *replay, int step)
{
  for (guint i = 0; i < replay->marks->len; i++)
    if (g_array_index (replay->marks, GkMark, i).step == step &&
        g_array_index (replay->marks, GkMark, i).kind == GK_MARK_LEVEL)
      return TRUE;
  return FALSE;
}

GkInput
gk_playback_step (GkPlayback *self, GArray *events)
{
  g_return_val_if_fail (!gk_playback_is_over (self), (GkInput) { 0 });

  const GkReplay *replay = self->replay;
  const GkSnapshot *next = self->next_snapshot < replay->snapshots->len
                             ? &g_array_index (replay->snapshots, GkSnapshot, self->next_snapshot)
                             : NULL;
  GkInput input = gk_replay_get_input (replay, self->step);
  gboolean is_gap = next != NULL && self->step >= next->step - next->gap;
  gboolean arrives = is_gap || (next != NULL && self->step + 1 == next->step);

  /* Where levels are slow to make, the step that makes one is left to the snapshot. */
  if (!is_gap && !(arrives && replay->rules->levels != NULL && begins_level (replay, next->step)))
    replay->rules->step (self->state, &input, events);
  self->step++;
  if (arrives)
    take_snapshot (self, next);
  return input;
}

void
gk_playback_seek (GkPlayback *self, int step)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  const GkSnapshot *snapshot = gk_replay_find_snapshot (self->replay, step);

  if (step < self->step || snapshot->step > self->step)
    take_snapshot (self, snapshot);
  while (self->step < step && !gk_playback_is_over (self))
    gk_playback_step (self, g_array_set_size (events, 0));
}
