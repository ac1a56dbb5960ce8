/* A GkRun of the mode GK_REPLAY, which a game's view shows like any other. It takes no input, and
 * nothing of it is stored. It emits "finished" at each recorded win or loss, and may go on after
 * that. */
#pragma once

#include "model/run/gk-run.h"

/* The run is paused at the first step, with the character, side and friend that @replay names.
 * Fails if that snapshot is damaged or from a newer Gemkeep. */
GkRun *gk_run_new_for_replay (GkReplay *replay, GError **error);

/* The run holds a reference to it. */
GkReplay *gk_run_get_replay (GkRun *self);

int gk_run_get_replay_step (GkRun *self);
gboolean gk_run_is_replay_over (GkRun *self);

/* Goes to @step, or to the nearest that was recorded. Emits "jumped" and then "stepped". */
void gk_run_seek (GkRun *self, int step);

/* The same, in another @replay that begins with the same snapshot. */
void gk_run_switch_replay (GkRun *self, GkReplay *replay, int step);

/* In percent. It is 100 at first. */
int gk_run_get_replay_speed (GkRun *self);
void gk_run_set_replay_speed (GkRun *self, int speed);

/* How many ticks a second a replay of @rules has at a speed of 100. A turn lasts one or several. */
int gk_get_replay_tick_hz (const GkRules *rules);

/* Plays @count ticks, unless the run is paused. @before_step is called before each step of a
 * real-time game, and its result is ignored. It may be NULL. */
void gk_run_tick_replay (GkRun *self, int count, GkInputFunc before_step, gpointer data);

/* Plays the next step, if there is one, even during a pause. */
void gk_run_step_replay (GkRun *self);
