#include "core/replay/gk-verify.h"

#include "core/gk-daily.h"
#include "core/gk-error.h"
#include "core/gk-save.h"

#include <glib/gi18n.h>

/* A run that is played again from its inputs. */
typedef struct
{
  const GkReplay *replay;
  GkSetup setup;
  GkState *state;
  GkStatus status;
  int step;
  GArray *events;
  GArray *marks;
} Rerun;

static gboolean
fail (GError **error, GkError code, const char *message)
{
  g_set_error_literal (error, GK_ERROR, (int) code, message);
  return FALSE;
}

/* Returns the snapshot's state as a hash, or NULL. */
static char *
hash_snapshot (const GkRules *rules, const GkSnapshot *snapshot, GkSetup *setup, GError **error)
{
  GkState *state = gk_save_read (rules, snapshot->text, setup, NULL);
  char *hash;

  if (state == NULL)
    {
      g_set_error (error, GK_ERROR, GK_ERROR_DAMAGED,
                   _ ("The replay is damaged: its snapshot at step %d can’t be read."),
                   snapshot->step);
      return NULL;
    }
  hash = gk_save_hash (rules, state);
  rules->free (state);
  return hash;
}

/* Snapshots from newer rules can't be read, so nothing is known against them. */
static gboolean
refuse_other_rules (const GkReplay *replay, GError **error)
{
  for (guint i = 0; i < replay->snapshots->len; i++)
    {
      const GkSnapshot *snapshot = &g_array_index (replay->snapshots, GkSnapshot, i);
      g_autofree char *hash = NULL;

      if (snapshot->rules_version > replay->rules->version)
        return fail (error, GK_ERROR_OTHER_RULES,
                     _ ("The replay is from newer rules. Update Gemkeep to check its score."));
      hash = hash_snapshot (replay->rules, snapshot, NULL, error);
      if (hash == NULL)
        return FALSE;
    }
  return fail (error, GK_ERROR_OTHER_RULES,
               _ ("The replay is from older rules. It can be watched, but its score can’t be "
                  "checked."));
}

static gboolean
check_is_whole (const GkReplay *replay, GError **error)
{
  gboolean is_whole = gk_replay_get_first_step (replay) == 0;

  for (guint i = 0; i < replay->snapshots->len; i++)
    is_whole &= g_array_index (replay->snapshots, GkSnapshot, i).gap == 0;
  return is_whole ||
         fail (error, GK_ERROR_UNPROVEN,
               _ ("A part of the run was not recorded, so its score can’t be checked."));
}

static void
play_until (Rerun *self, int step)
{
  const GkRules *rules = self->replay->rules;

  while (self->step < step)
    {
      GkInput input = gk_replay_get_input (self->replay, self->step++);
      GkStatus before = self->status;

      rules->step (self->state, &input, g_array_set_size (self->events, 0));
      self->status = rules->status (self->state);
      gk_mark_changes (self->marks, self->step, &before, &self->status);
    }
}

static gboolean
compare_snapshots (Rerun *self, GError **error)
{
  const GkRules *rules = self->replay->rules;

  for (guint i = 0; i < self->replay->snapshots->len; i++)
    {
      const GkSnapshot *snapshot = &g_array_index (self->replay->snapshots, GkSnapshot, i);
      g_autofree char *recorded = hash_snapshot (rules, snapshot, NULL, error);
      g_autofree char *played = NULL;

      if (recorded == NULL)
        return FALSE;
      play_until (self, snapshot->step);
      played = gk_save_hash (rules, self->state);
      if (g_str_equal (recorded, played))
        continue;
      if (i == 0)
        return fail (error, GK_ERROR_UNPROVEN,
                     _ ("The recording does not start where the run began, so its score can’t be "
                        "checked."));
      g_set_error (error, GK_ERROR, GK_ERROR_UNPROVEN,
                   _ ("The inputs do not lead to what the replay shows at step %d."), self->step);
      return FALSE;
    }
  return TRUE;
}

static gboolean
compare_marks (Rerun *self, GError **error)
{
  const GArray *recorded = self->replay->marks;

  play_until (self, self->replay->last_step);
  if (self->status.outcome == GK_PLAYING)
    g_array_append_val (self->marks, ((GkMark) { self->step, GK_MARK_ABANDONED, self->status.level,
                                                 self->status.score }));
  if (recorded->len == self->marks->len &&
      memcmp (recorded->data, self->marks->data, recorded->len * sizeof (GkMark)) == 0)
    return TRUE;
  return fail (error, GK_ERROR_UNPROVEN,
               _ ("The inputs do not give the score, levels and hits that the replay states."));
}

gboolean
gk_replay_verify (const GkReplay *replay, GError **error)
{
  g_return_val_if_fail (replay != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  const GkRules *rules = replay->rules;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (GkMark));
  Rerun rerun = { replay, .events = events, .marks = marks };
  g_autofree char *first = NULL;
  gboolean is_proven;

  if (!gk_replay_is_exact (replay))
    return refuse_other_rules (replay, error);
  first = hash_snapshot (rules, gk_replay_find_snapshot (replay, 0), &rerun.setup, error);
  if (first == NULL || !check_is_whole (replay, error))
    return FALSE;

  /* A leg is played from its day's plan, whatever else the file states. */
  if (rerun.setup.day != GK_NO_DAY)
    rerun.setup = gk_day_get_setup (rerun.setup.day, rules);
  rerun.state = rules->create (&rerun.setup);
  rerun.status = rules->status (rerun.state);
  is_proven = compare_snapshots (&rerun, error) && compare_marks (&rerun, error);
  rules->free (rerun.state);
  return is_proven;
}
