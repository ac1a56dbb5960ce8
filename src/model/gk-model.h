/* The settings, store, users and run manager, created together and passed to the user interface.
 *
 * Property: "shown-run", as from gk_model_get_shown_run(). */
#pragma once

#include "model/run/gk-new-trophies.h"
#include "model/settings/gk-settings.h"

#define GK_TYPE_MODEL (gk_model_get_type ())
G_DECLARE_FINAL_TYPE (GkModel, gk_model, GK, MODEL, GObject)

/* The public members never change. */
struct _GkModel
{
  GObject parent_instance;

  GkSettings *settings;
  GkStore *store;
  GkUsers *users;
  GkRunManager *runs;
  GkNewTrophies *new_trophies;

  /*< private >*/
  GkRun *watched;
};

/* @path is the database file. This succeeds, and games can be played, even if that file is
 * unusable. @games ends with NULL, and is not copied. */
GkModel *gk_model_new (const char *path, const GkRules *const *games, GkSettings *settings);

/* The replay that is being watched, or else the manager's run, or NULL. Sound and music follow it.
 */
GkRun *gk_model_get_shown_run (GkModel *self);

/* @run may be NULL. The manager's run stays as it is. */
void gk_model_set_watched_run (GkModel *self, GkRun *run);

/* The setup of a new run: an unpredictable seed, level 1, and the options in the settings. */
GkSetup gk_model_new_setup (GkModel *self, const GkRules *rules);
