/* Starts, saves and ends the current user's runs, and keeps the store up to date with them.
 *
 * Property: "run", the run on screen or NULL. */
#pragma once

#include "model/run/gk-run.h"
#include "model/storage/gk-users.h"

#define GK_TYPE_RUN_MANAGER (gk_run_manager_get_type ())
G_DECLARE_FINAL_TYPE (GkRunManager, gk_run_manager, GK, RUN_MANAGER, GObject)

GkRunManager *gk_run_manager_new (GkStore *store, GkUsers *users);

GkRun *gk_run_manager_get_run (GkRunManager *self);

/* The level of the saved run, or 0 if there is none. */
int gk_run_manager_get_saved_level (GkRunManager *self, const GkRules *rules);

/* Starts a run. A ranked one replaces the saved run, which keeps its score. */
void gk_run_manager_start (GkRunManager *self, const GkSetup *setup, GkMode mode);

/* The same for a run that has been made elsewhere. The friend's copy of a game for two is never
 * saved and replaces nothing, but its result is stored. */
void gk_run_manager_adopt (GkRunManager *self, GkRun *run);

/* Ends the saved run, which keeps its score. */
void gk_run_manager_give_up (GkRunManager *self, const GkRules *rules);

gboolean gk_run_manager_continue (GkRunManager *self, const GkRules *rules, GError **error);

/* Takes the lost run back to its checkpoint. It too replaces any saved run. */
void gk_run_manager_restart_checkpoint (GkRunManager *self);

/* Saves the run, if it is still going, and takes it off the screen. */
void gk_run_manager_leave (GkRunManager *self);

/* Gives the run that the guest has finished to the new or existing user called @typed. */
gboolean gk_run_manager_claim (GkRunManager *self, const char *typed, GError **error);
