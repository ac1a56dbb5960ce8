#include "view/ending/gk-moments.h"

/* A win may be taken this long after the step that decided it. */
#define SEARCHED_SECONDS 30

/* How long before the next one each earlier moment of a real-time game lies, the latest first. */
static const struct
{
  int least_ms, most_ms;
} leads[GK_N_MOMENTS - 1] = { { 400, 1000 }, { 800, 5000 } };

/* The step from which @replay runs to its end with no new level, restart or gap. */
static int
find_last_stretch (const GkReplay *replay)
{
  int first = gk_replay_get_first_step (replay);

  for (guint i = 0; i < replay->marks->len; i++)
    {
      const GkMark *mark = &g_array_index (replay->marks, GkMark, i);

      if (mark->kind == GK_MARK_LEVEL)
        first = MAX (first, mark->step);
      else if (mark->kind == GK_MARK_LOST && mark->step < replay->last_step)
        first = MAX (first, mark->step + 1);
    }
  for (guint i = 0; i < replay->snapshots->len; i++)
    if (g_array_index (replay->snapshots, GkSnapshot, i).gap > 0)
      first = MAX (first, g_array_index (replay->snapshots, GkSnapshot, i).step);
  return first;
}

/* Returns the GkMomentRank of each step from @first to the last. */
static guint8 *
rank_steps (GkReplay *replay, const GkEndingView *view, int first)
{
  g_autoptr (GkPlayback) playback = gk_playback_new (replay, NULL);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  guint8 *ranks = g_new0 (guint8, replay->last_step - first + 1);

  if (playback != NULL)
    gk_playback_seek (playback, first);
  while (playback != NULL && !gk_playback_is_over (playback))
    {
      const GkEvent *event;

      gk_playback_step (playback, g_array_set_size (events, 0));
      event = gk_moment_find_event (&(GkMoment) { .events = events }, view->rank_event);
      if (event != NULL)
        ranks[gk_playback_get_step (playback) - first] = view->rank_event (event);
    }
  return ranks;
}

/* The last index from @from to @to with the highest rank. */
static int
find_best (const guint8 *ranks, int from, int to)
{
  int best = to;

  for (int i = to; i >= MAX (from, 0); i--)
    if (ranks[i] > ranks[best])
      best = i;
  return best;
}

/* This and the next fill in @steps, the latest first, and return how many there are. */
static int
choose_ticks (GkReplay *replay, const GkEndingView *view, int *steps)
{
  int hz = replay->rules->tick_hz;
  int first = MAX (find_last_stretch (replay), replay->last_step - SEARCHED_SECONDS * hz);
  g_autofree guint8 *ranks = rank_steps (replay, view, first);
  int index = find_best (ranks, 0, replay->last_step - first);
  int count = 0;

  if (ranks[index] < GK_MOMENT_DECISIVE)
    index = replay->last_step - first;
  steps[count++] = first + index;
  while (count < GK_N_MOMENTS && index >= leads[count - 1].least_ms * hz / 1000)
    {
      index = find_best (ranks, index - leads[count - 1].most_ms * hz / 1000,
                         index - leads[count - 1].least_ms * hz / 1000);
      steps[count++] = first + index;
    }
  return count;
}

static int
choose_turns (const GkReplay *replay, int *steps)
{
  int count = MIN (GK_N_MOMENTS, replay->last_step - find_last_stretch (replay) + 1);

  for (int i = 0; i < count; i++)
    steps[i] = replay->last_step - i;
  return count;
}

static gboolean
add_moment (GkMoments *self, GkReplay *replay, int step, const GkMoment *viewer)
{
  GkPlayback *playback = gk_playback_new (replay, NULL);
  int index = self->count;

  if (playback == NULL)
    return FALSE;
  self->count++;
  self->steps[index] = step;
  self->playbacks[index] = playback;
  self->events[index] = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  gk_playback_seek (playback, step - 1);
  if (gk_playback_get_step (playback) < step)
    gk_playback_step (playback, self->events[index]);
  self->moments[index] = *viewer;
  self->moments[index].state = gk_playback_get_state (playback);
  self->moments[index].events = self->events[index];
  return TRUE;
}

GkMoments *
gk_moments_choose (GkReplay *replay, const GkEndingView *view, const GkMoment *viewer)
{
  g_return_val_if_fail (replay != NULL && view != NULL && viewer != NULL, NULL);

  g_autoptr (GkMoments) self = g_new0 (GkMoments, 1);
  int steps[GK_N_MOMENTS] = { 0 };
  int count =
    replay->rules->tick_hz > 0 ? choose_ticks (replay, view, steps) : choose_turns (replay, steps);

  for (int i = count - 1; i >= 0; i--)
    if (!add_moment (self, replay, steps[i], viewer))
      return NULL;
  return g_steal_pointer (&self);
}

void
gk_moments_free (GkMoments *self)
{
  for (int i = 0; i < self->count; i++)
    {
      gk_playback_free (self->playbacks[i]);
      g_array_unref (self->events[i]);
    }
  g_free (self);
}
