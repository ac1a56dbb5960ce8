/* The root of the model. It starts, saves and ends runs, and keeps the store up to date with them.
 *
 * Property: "game", the run on screen or NULL. */
#pragma once

#include "model/gk-game.h"
#include "model/gk-settings.h"
#include "model/gk-users.h"

#define GK_TYPE_KEEPER (gk_keeper_get_type ())
G_DECLARE_FINAL_TYPE (GkKeeper, gk_keeper, GK, KEEPER, GObject)

/* @path is the store's. Play goes on whatever is wrong with that. */
GkKeeper *gk_keeper_new (const char *path, GkSettings *settings);

GkSettings *gk_keeper_get_settings (GkKeeper *self);

GkStore *gk_keeper_get_store (GkKeeper *self);
GkUsers *gk_keeper_get_users (GkKeeper *self);
GkUser *gk_keeper_get_user (GkKeeper *self);
GkGame *gk_keeper_get_game (GkKeeper *self);

/* The level of the current user's saved run, or 0 if they have none. */
int gk_keeper_get_saved_level (GkKeeper *self, const GkRules *rules);

/* The difficulty chosen for new runs; NULL for a game that has none. */
const GkEntry *gk_keeper_get_difficulty (GkKeeper *self, const GkRules *rules);
void gk_keeper_set_difficulty (GkKeeper *self, const GkEntry *difficulty);

/* A seed that nobody can foresee. */
guint64 gk_keeper_draw_seed (void);

/* Starts a run, at the chosen difficulty unless @setup names one.
 * A ranked one takes the place of the saved run, which keeps its score. */
void gk_keeper_start (GkKeeper *self, const GkRules *rules, const GkSetup *setup, GkMode mode);

/* The same for a run that has been made elsewhere. The friend's copy of a game for two is never
 * saved and replaces nothing, but its result is stored. */
void gk_keeper_adopt (GkKeeper *self, GkGame *game);

/* Ends the saved run, which keeps its score. */
void gk_keeper_give_up (GkKeeper *self, const GkRules *rules);

gboolean gk_keeper_continue (GkKeeper *self, const GkRules *rules, GError **error);

/* Takes the lost run back to its checkpoint. It too takes the place of any saved run. */
void gk_keeper_go_on (GkKeeper *self);

/* Saves the run, if it is still going, and lets go of it. */
void gk_keeper_leave (GkKeeper *self);

/* Gives the run that the guest has finished to the new or existing user called @typed. */
gboolean gk_keeper_claim (GkKeeper *self, const char *typed, GError **error);
