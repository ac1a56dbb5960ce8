#include "games/trial.h"

typedef struct
{
  const GkRules *rules;
  const TrialPlan *plan;
} Case;

gpointer
trial_begin (Trial *self, const GkSetup *setup, GkState *state)
{
  if (self->state != NULL)
    self->rules->free (self->state);
  self->rules = setup->rules;
  self->state = state;
  self->tracker = gk_trophy_tracker_new (setup);
  return state;
}

void
trial_step (Trial *self, GkInput input, int n_steps)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));

  for (int step = 0; step < n_steps; step++)
    {
      self->rules->step (self->state, &input, g_array_set_size (events, 0));
      gk_trophy_tracker_follow (&self->tracker, self->state, &input, events);
      input.pressed = GK_NOWHERE;
      input.action = FALSE;
    }
  for (int i = 0; i < GK_MAX_TROPHIES; i++)
    self->progress[i] |= self->tracker.players[GK_HOST].progress[i];
}

static void
test_trophy (gconstpointer data)
{
  const Case *test = data;
  int index = gk_content_find (test->rules->trophies, test->plan->id);

  g_assert_cmpint (test->plan->n_misses, >, 0);
  for (int miss = 0; miss <= test->plan->n_misses; miss++)
    {
      Trial trial = { test->rules };

      test->plan->play (&trial, miss);
      if (gk_trophy_is_earned (gk_trophy_get (test->rules, index), trial.progress[index]) !=
          (miss == 0))
        g_test_fail_printf ("miss %d gives the marks %#x", miss, trial.progress[index]);
      trial.rules->free (trial.state);
    }
}

void
add_trials (const GkRules *rules, const TrialPlan *plans, int n_plans)
{
  g_assert_cmpint (n_plans, ==, gk_trophy_count (rules));
  for (int i = 0; i < n_plans; i++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/trophies/%s", rules->id, plans[i].id);
      Case test = { rules, &plans[i] };

      g_assert_cmpstr (plans[i].id, ==, gk_trophy_get (rules, i)->entry.id);
      g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), test_trophy, g_free);
    }
}
