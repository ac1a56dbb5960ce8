#include "model/run/gk-run-prediction.h"

#include "core/gk-save.h"
#include "model/run/gk-run-private.h"

/* Plays @inputs ahead of the host, and returns how many of them leave the players apart on the same
 * level. The result is shown only if they all do. They share one copy of the state, as that takes
 * far longer than a step. */
static guint
step_ahead (GkRun *self, const GkInput *inputs, guint count, GArray *events)
{
  const GkRules *rules = self->setup.rules;
  const GkState *before = gk_run_get_state (self);
  GkState *after;

  if (count == 0 || rules->are_apart == NULL || !rules->are_apart (before))
    return 0;
  after = gk_save_copy_state (rules, before);
  if (after == NULL)
    return 0;
  for (guint i = 0; i < count; i++)
    {
      rules->step (after, &inputs[i], g_array_set_size (events, 0));
      if (!rules->are_apart (after) || rules->status (after).outcome != GK_PLAYING ||
          rules->status (after).level != rules->status (before).level)
        {
          rules->free (after);
          return i;
        }
    }
  g_clear_pointer (&self->ahead, rules->free);
  self->ahead = after;
  return count;
}

void
gk_run_predict (GkRun *self, GkInput input)
{
  g_return_if_fail (GK_IS_RUN (self) && !gk_run_is_waiting (self));

  self->n_unconfirmed++;
  /* Only plain steps and waits. What an item does may be left to chance, and must not be shown and
   * then taken back. */
  if (input.command != GK_NO_COMMAND || step_ahead (self, &input, 1, self->events) == 0)
    return;
  g_array_append_val (self->predictions, input);
  gk_run_emit_turn (self, &input);
}

/* Plays the predictions again from the confirmed state. Those from the first that no longer holds
 * are left for the host to play. */
static void
predict_again (GkRun *self)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  const GkInput *inputs = (const GkInput *) (gpointer) self->predictions->data;
  guint n_held;

  g_clear_pointer (&self->ahead, self->setup.rules->free);
  n_held = step_ahead (self, inputs, self->predictions->len, events);
  if (n_held < self->predictions->len)
    step_ahead (self, inputs, n_held, events);
  g_array_set_size (self->predictions, n_held);
}

void
gk_run_confirm (GkRun *self, GkInput input)
{
  g_return_if_fail (GK_IS_RUN (self) && self->status.outcome == GK_PLAYING);

  gboolean is_own = input.player == self->player && self->n_unconfirmed > 0;
  gboolean was_shown = is_own && self->predictions->len > 0;

  self->n_unconfirmed -= is_own;
  if (was_shown)
    g_array_remove_index (self->predictions, 0);
  gk_run_advance_turn (self, &input);
  if (!was_shown || self->predictions->len == 0)
    predict_again (self);
  if (was_shown)
    g_signal_emit_by_name (self, "stepped");
  else
    gk_run_emit_turn (self, &input);
}

const GkState *
gk_run_get_confirmed_state (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->state;
}

void
gk_run_await_snapshot (GkRun *self)
{
  g_return_if_fail (GK_IS_RUN (self));

  self->awaits_snapshot = TRUE;
}

gboolean
gk_run_is_awaiting_snapshot (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), FALSE);

  return self->awaits_snapshot;
}

/* The snapshot was asked for after the last input was sent, so it has them all. */
gboolean
gk_run_resync (GkRun *self, const char *snapshot)
{
  g_return_val_if_fail (GK_IS_RUN (self) && self->recorder != NULL, FALSE);
  g_return_val_if_fail (snapshot != NULL, FALSE);

  g_auto (GkSaveNotes) notes = { 0 };
  GkState *state = gk_save_read_with_notes (self->setup.rules, snapshot, NULL, &notes, NULL);

  if (state == NULL)
    return FALSE;

  self->setup.rules->free (self->state);
  self->state = state;
  self->awaits_snapshot = FALSE;
  self->n_unconfirmed = 0;
  g_array_set_size (self->predictions, 0);
  g_clear_pointer (&self->ahead, self->setup.rules->free);
  gk_recorder_replace_state (self->recorder, state);
  gk_trophy_tracker_load (&self->trophies, state, notes.trophies);
  g_array_set_size (self->events, 0);
  gk_run_emit_changes (self);
  g_signal_emit_by_name (self, "stepped");
  return TRUE;
}
