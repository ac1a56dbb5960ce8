/* Tries for a trophy by the real rules, in one or more runs. */
#pragma once

#include "core/gk-trophy-tracker.h"

/* The run that is being played, and what all the trial's runs have gained for the host. */
typedef struct
{
  const GkRules *rules;
  GkState *state;
  GkTrophyTracker tracker;
  int progress[GK_MAX_TROPHIES];
} Trial;

/* How to earn one trophy. @miss is 0 to earn it, and each number up to `n_misses` breaks one of its
 * conditions. */
typedef struct
{
  const char *id;
  void (*play) (Trial *trial, int miss);
  int n_misses;
} TrialPlan;

/* Begins another run. Takes ownership of @state, and returns it. */
gpointer trial_begin (Trial *self, const GkSetup *setup, GkState *state);

/* A press or an action in @input is given only on the first step. */
void trial_step (Trial *self, GkInput input, int n_steps);

/* Adds a test for each trophy of @rules. @plans has one for each, in the same order. */
void add_trials (const GkRules *rules, const TrialPlan *plans, int n_plans);
