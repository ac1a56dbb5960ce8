#include "core/replay/gk-replay.h"

#include <glib/gi18n.h>

#define MAX_SECONDS (3 * 60 * 60)
/* Ten times a winning run. */
#define MAX_TURNS 25000

const char *const gk_mark_names[GK_N_MARK_KINDS] = {
  [GK_MARK_LEVEL] = "level",
  [GK_MARK_HIT] = "hit",
  [GK_MARK_WON] = "won",
  [GK_MARK_LOST] = "lost",
  [GK_MARK_ABANDONED] = "abandoned",
};

static void
clear_snapshot (gpointer snapshot)
{
  g_free (((GkSnapshot *) snapshot)->text);
}

GkReplay *
gk_replay_new (const GkRules *rules)
{
  g_return_val_if_fail (rules != NULL, NULL);

  GkReplay *self = g_atomic_rc_box_new0 (GkReplay);

  self->rules = rules;
  self->inputs = g_array_new (FALSE, FALSE, sizeof (GkInputChange));
  self->snapshots = g_array_new (FALSE, FALSE, sizeof (GkSnapshot));
  self->marks = g_array_new (FALSE, FALSE, sizeof (GkMark));
  g_array_set_clear_func (self->snapshots, clear_snapshot);
  for (gsize i = 0; i < G_N_ELEMENTS (self->players); i++)
    gk_replay_set_player (self, (int) i, NULL, NULL);
  return self;
}

GkReplay *
gk_replay_ref (GkReplay *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_replay (gpointer data)
{
  GkReplay *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS (self->players); i++)
    {
      g_free (self->players[i].name);
      g_free (self->players[i].character);
    }
  g_array_unref (self->inputs);
  g_array_unref (self->snapshots);
  g_array_unref (self->marks);
}

void
gk_replay_unref (GkReplay *self)
{
  g_atomic_rc_box_release_full (self, clear_replay);
}

GkReplay *
gk_replay_copy (const GkReplay *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GkReplay *copy = gk_replay_new (self->rules);

  for (gsize i = 0; i < G_N_ELEMENTS (self->players); i++)
    gk_replay_set_player (copy, (int) i, self->players[i].name, self->players[i].character);
  copy->player = self->player;
  copy->last_step = self->last_step;
  g_array_append_vals (copy->inputs, self->inputs->data, self->inputs->len);
  g_array_append_vals (copy->marks, self->marks->data, self->marks->len);
  for (guint i = 0; i < self->snapshots->len; i++)
    {
      GkSnapshot snapshot = g_array_index (self->snapshots, GkSnapshot, i);

      snapshot.text = g_strdup (snapshot.text);
      g_array_append_val (copy->snapshots, snapshot);
    }
  return copy;
}

void
gk_replay_set_player (GkReplay *self, int index, const char *name, const char *character)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (index == 0 || index == 1);

  GkReplayPlayer old = self->players[index];

  self->players[index] = (GkReplayPlayer) { g_strdup (name != NULL ? name : ""),
                                            g_strdup (character != NULL ? character : "") };
  g_free (old.name);
  g_free (old.character);
}

const char *
gk_replay_name_owner (const GkReplay *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->players[0].name[0] != '\0' ? self->players[0].name : _ ("Guest");
}

int
gk_replay_get_step_limit (const GkRules *rules)
{
  return rules->tick_hz > 0 ? MAX_SECONDS * rules->tick_hz : MAX_TURNS;
}

/* How many elements of @array are at or before @step. Each of them begins with its step. */
static guint
count_until (GArray *array, int step)
{
  gsize size = g_array_get_element_size (array);
  guint low = 0, high = array->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (G_STRUCT_MEMBER (int, array->data, middle *size) <= step)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

int
gk_replay_get_first_step (const GkReplay *self)
{
  return gk_replay_find_snapshot (self, 0)->step;
}

GkInput
gk_replay_get_input (const GkReplay *self, int step)
{
  guint count = count_until (self->inputs, step);

  return count > 0 ? g_array_index (self->inputs, GkInputChange, count - 1).input : (GkInput) { 0 };
}

const GkSnapshot *
gk_replay_find_snapshot (const GkReplay *self, int step)
{
  g_assert (self->snapshots->len > 0);

  return &g_array_index (self->snapshots, GkSnapshot,
                         MAX (count_until (self->snapshots, step), 1) - 1);
}

const GkMark *
gk_replay_get_result (const GkReplay *self)
{
  const GkMark *best = NULL;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const GkMark *mark = &g_array_index (self->marks, GkMark, i);

      if (mark->kind >= GK_MARK_WON && (best == NULL || mark->score > best->score))
        best = mark;
    }
  return best;
}

gboolean
gk_replay_is_exact (const GkReplay *self)
{
  for (guint i = 0; i < self->snapshots->len; i++)
    if (g_array_index (self->snapshots, GkSnapshot, i).rules_version != self->rules->version)
      return FALSE;
  return TRUE;
}

void
gk_replay_add_inputs (GkReplay *self, const GkInput *input, int count)
{
  g_return_if_fail (count > 0);

  GkInput latest = gk_replay_get_input (self, self->last_step);

  if (memcmp (input, &latest, sizeof latest) != 0)
    g_array_append_val (self->inputs, ((GkInputChange) { self->last_step, *input }));
  self->last_step += count;
}

void
gk_replay_add_snapshot (GkReplay *self, int step, int rules_version, char *text)
{
  g_return_if_fail (step >= 0);
  g_return_if_fail (text != NULL);

  guint n_kept = count_until (self->snapshots, step - 1);
  int recorded_until = self->last_step;
  GkSnapshot snapshot = { step, 0, rules_version };

  if (n_kept < self->snapshots->len)
    {
      const GkSnapshot *dropped = &g_array_index (self->snapshots, GkSnapshot, n_kept);

      recorded_until = dropped->step - dropped->gap;
    }
  snapshot.gap = n_kept > 0 ? MAX (step - recorded_until, 0) : 0;
  snapshot.text = text;
  g_array_set_size (self->snapshots, n_kept);
  g_array_append_val (self->snapshots, snapshot);
  g_array_set_size (self->inputs, count_until (self->inputs, step - 1));
  g_array_set_size (self->marks, count_until (self->marks, step));
  self->last_step = step;
}

void
gk_mark_changes (GArray *marks, int step, const GkStatus *before, const GkStatus *after)
{
  const gboolean has_happened[GK_N_MARK_KINDS] = {
    [GK_MARK_LEVEL] = after->level != before->level ||
                      (after->outcome == GK_PLAYING && before->outcome != GK_PLAYING),
    [GK_MARK_HIT] = after->hits > before->hits,
    [GK_MARK_WON] = after->outcome == GK_WON && before->outcome != GK_WON,
    [GK_MARK_LOST] = after->outcome == GK_LOST && before->outcome != GK_LOST,
  };

  for (GkMarkKind kind = 0; kind < GK_N_MARK_KINDS; kind++)
    if (has_happened[kind])
      g_array_append_val (marks, ((GkMark) { step, kind, after->level, after->score }));
}
