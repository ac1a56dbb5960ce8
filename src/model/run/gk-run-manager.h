/* Starts, saves and ends the current user's runs, and keeps the store up to date with them.
 *
 * Property: "run", the run on screen or NULL.
 *
 * Signal: "named", when the guest's run has gone to another user. */
#pragma once

#include "model/run/gk-run.h"
#include "model/storage/gk-users.h"

#define GK_TYPE_RUN_MANAGER (gk_run_manager_get_type ())
G_DECLARE_FINAL_TYPE (GkRunManager, gk_run_manager, GK, RUN_MANAGER, GObject)

GkRunManager *gk_run_manager_new (GkStore *store, GkUsers *users);

/* The run on screen, or NULL. The manager owns it. */
GkRun *gk_run_manager_get_run (GkRunManager *self);

/* The level of the saved run, or 0 if there is none. */
int gk_run_manager_get_saved_level (GkRunManager *self, const GkRules *rules);

/* The highest tier that is open to the user: the one after the highest that they have won. */
int gk_run_manager_get_open_tier (GkRunManager *self, const GkRules *rules);

/* The tier that the run on screen has opened by being won, or 0 if it has opened none. */
int gk_run_manager_get_newly_opened_tier (GkRunManager *self);

/* The open tier to offer for the user's next run. It is the highest until one is set, which each
 * ranked run does. It is not stored. */
int gk_run_manager_get_default_tier (GkRunManager *self, const GkRules *rules);
void gk_run_manager_set_default_tier (GkRunManager *self, const GkRules *rules, int tier);

/* Starts a run. A ranked run ends the saved run of that game, whose score is recorded. A leg of the
 * Daily Heist ends none, and practising one is noted so that it can't be played ranked afterwards.
 */
void gk_run_manager_start (GkRunManager *self, const GkSetup *setup, GkMode mode);

/* Like gk_run_manager_start(), for a run that the caller has created. On the friend's computer a
 * game for two is never saved and ends no saved run, but its trophies and result are stored. */
void gk_run_manager_adopt (GkRunManager *self, GkRun *run);

/* Ends the saved run, if there is one, and records its score. */
void gk_run_manager_give_up (GkRunManager *self, const GkRules *rules);

/* Loads the saved run, and makes it the run on screen. */
gboolean gk_run_manager_continue (GkRunManager *self, const GkRules *rules, GError **error);

/* The same for the user's ranked try at a leg of @day. A damaged save is dropped, and the leg keeps
 * the points that it had. */
gboolean gk_run_manager_has_saved_leg (GkRunManager *self, const GkRules *rules, int day);
gboolean
gk_run_manager_continue_leg (GkRunManager *self, const GkRules *rules, int day, GError **error);

/* Records the score of a run for two that ended at the Unix time @ended_at, while the user, who was
 * the friend in it, was away. It has no replay. */
void gk_run_manager_store_missed_run (GkRunManager *self, GkRun *run, gint64 ended_at);

/* Restarts the lost run from its checkpoint. Like starting a run, this ends any saved run. */
void gk_run_manager_restart_checkpoint (GkRunManager *self);

/* Saves the run, if it is still going, and takes it off the screen. */
void gk_run_manager_leave (GkRunManager *self);

/* Assigns the run that the guest user has just finished to the user called @typed, and switches to
 * that user. The user is created if necessary. A leg takes the guest's whole attempt with it, and
 * only to a new user, who can't have had one. */
gboolean gk_run_manager_name_guest_run (GkRunManager *self, const char *typed, GError **error);
