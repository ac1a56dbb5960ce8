#include "core/replay/gk-replay-branch.h"

static void
copy_inputs_until (GkReplay *self, const GkReplay *branch, int step)
{
  while (self->last_step < step)
    {
      GkInput input = gk_replay_get_input (branch, self->last_step);

      gk_replay_add_inputs (self, &input, 1);
    }
}

GkReplay *
gk_replay_new_branch (const GkReplay *trunk, const GkReplay *branch)
{
  g_return_val_if_fail (trunk != NULL && branch != NULL && trunk->rules == branch->rules, NULL);
  g_return_val_if_fail (gk_replay_get_first_step (branch) <= trunk->last_step, NULL);

  GkReplay *self = gk_replay_copy (trunk);

  for (guint i = 0; i < branch->snapshots->len; i++)
    {
      const GkSnapshot *snapshot = &g_array_index (branch->snapshots, GkSnapshot, i);

      copy_inputs_until (self, branch, snapshot->step);
      gk_replay_add_snapshot (self, snapshot->step, snapshot->rules_version,
                              g_strdup (snapshot->text));
    }
  copy_inputs_until (self, branch, branch->last_step);
  g_array_append_vals (self->marks, branch->marks->data, branch->marks->len);
  return self;
}
