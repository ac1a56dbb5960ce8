#include "model/run/gk-run-practice.h"

#include "core/gk-save.h"
#include "model/run/gk-run-private.h"

GkRun *
gk_run_new_from_moment (GkReplay *replay, const GkEntry *character, GError **error)
{
  g_return_val_if_fail (replay != NULL && replay->rules->solo == NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  const GkSnapshot *first = gk_replay_find_snapshot (replay, 0);
  GkSetup setup;
  GkState *state = gk_save_read (replay->rules, first->text, &setup, error);
  GkRun *self;

  if (state == NULL)
    return NULL;

  self = gk_run_new_with_state (&setup, state, GK_PRACTICE, character);
  self->origin = gk_replay_ref (replay);
  self->recorder = gk_recorder_new (&setup, state, first->step);
  gk_run_update_status (self);
  return self;
}

GkRun *
gk_run_new_again (GkRun *run, const GkEntry *character)
{
  g_return_val_if_fail (GK_IS_RUN (run) && run->mode == GK_PRACTICE, NULL);

  GkRun *self = run->origin != NULL ? gk_run_new_from_moment (run->origin, character, NULL)
                                    : gk_run_new (&run->setup, GK_PRACTICE, character);

  if (run->ghost != NULL)
    gk_run_set_ghost_replay (self, run->ghost);
  return self;
}

GkReplay *
gk_run_get_ghost_replay (GkRun *self)
{
  g_return_val_if_fail (GK_IS_RUN (self), NULL);

  return self->ghost;
}

void
gk_run_set_ghost_replay (GkRun *self, GkReplay *replay)
{
  g_return_if_fail (GK_IS_RUN (self) && self->mode == GK_PRACTICE && self->ghost == NULL);
  g_return_if_fail (replay != NULL && replay->rules == self->setup.rules);

  self->ghost = gk_replay_ref (replay);
}
