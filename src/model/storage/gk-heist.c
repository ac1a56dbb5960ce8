#include "model/storage/gk-heist.h"

#include "model/gk-clock.h"

static void
clear_attempt (gpointer attempt)
{
  g_array_unref (((GkAttempt *) attempt)->legs);
}

GkHeist *
gk_heist_new (int day)
{
  GkHeist *self = g_atomic_rc_box_new (GkHeist);

  *self = (GkHeist) {
    day,
    g_array_new (FALSE, FALSE, sizeof (GkAttempt)),
    .practised = g_ptr_array_new_with_free_func (g_free),
    .calendar = g_array_new (FALSE, FALSE, sizeof (GkPlayedDay)),
    .scores = g_list_store_new (GK_TYPE_SCORE),
  };
  g_array_set_clear_func (self->table, clear_attempt);
  return self;
}

GkHeist *
gk_heist_ref (GkHeist *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_heist (gpointer data)
{
  GkHeist *self = data;

  g_array_unref (self->table);
  g_ptr_array_unref (self->practised);
  g_array_unref (self->calendar);
  g_object_unref (self->scores);
}

void
gk_heist_unref (GkHeist *self)
{
  g_atomic_rc_box_release_full (self, clear_heist);
}

int
gk_today (void)
{
  return gk_day_from_time (gk_get_unix_time ());
}

const GkLegResult *
gk_attempt_find_leg (const GkAttempt *attempt, const GkRules *rules)
{
  g_return_val_if_fail (rules != NULL, NULL);

  for (guint i = 0; attempt != NULL && i < attempt->legs->len; i++)
    if (g_str_equal (g_array_index (attempt->legs, GkLegResult, i).score->board, rules->id))
      return &g_array_index (attempt->legs, GkLegResult, i);
  return NULL;
}

GPtrArray *
gk_attempt_list_replays (const GkAttempt *attempt)
{
  GPtrArray *scores = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; attempt != NULL && i < attempt->legs->len; i++)
    {
      const GkLegResult *leg = &g_array_index (attempt->legs, GkLegResult, i);

      if (leg->outcome != GK_PLAYING && leg->score->has_replay)
        g_ptr_array_add (scores, g_object_ref (leg->score));
    }
  return scores;
}

gboolean
gk_heist_can_begin (const GkHeist *self, const GkRules *rules, int today)
{
  g_return_val_if_fail (self != NULL && rules != NULL, FALSE);

  return (self->day == today || self->own != NULL) &&
         gk_attempt_find_leg (self->own, rules) == NULL &&
         !g_ptr_array_find_with_equal_func (self->practised, rules->id, g_str_equal, NULL);
}

gboolean
gk_heist_is_secret (const GkHeist *self, const GkRules *rules, int today)
{
  g_return_val_if_fail (self != NULL && rules != NULL, TRUE);

  const GkLegResult *own = gk_attempt_find_leg (self->own, rules);

  return own != NULL ? own->outcome == GK_PLAYING
                     : gk_heist_can_begin (self, rules, MAX (today, self->day));
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return ((const GkPlayedDay *) a)->day - ((const GkPlayedDay *) b)->day;
}

const GkPlayedDay *
gk_heist_find_day (const GkHeist *self, int day)
{
  g_return_val_if_fail (self != NULL, NULL);

  guint index;

  return g_array_binary_search (self->calendar, &(GkPlayedDay) { day }, compare_days, &index)
           ? &g_array_index (self->calendar, GkPlayedDay, index)
           : NULL;
}

static gboolean
has_ended_leg (const GkHeist *self, int day)
{
  const GkPlayedDay *played = gk_heist_find_day (self, day);

  return played != NULL && played->n_ended > 0;
}

int
gk_heist_get_streak (const GkHeist *self, int today)
{
  g_return_val_if_fail (self != NULL, 0);

  int last = has_ended_leg (self, today) ? today : today - 1;
  int streak = 0;

  while (has_ended_leg (self, last - streak))
    streak++;
  return streak;
}
