/* The trophies that the manager's run has earned, and that its user did not have before it.
 *
 * Signals:
 *   earned (const GkTrophy *)  once for each, when it is earned
 *   changed                    when the store has told what the user had before */
#pragma once

#include "model/run/gk-run-manager.h"

#define GK_TYPE_NEW_TROPHIES (gk_new_trophies_get_type ())
G_DECLARE_FINAL_TYPE (GkNewTrophies, gk_new_trophies, GK, NEW_TROPHIES, GObject)

GkNewTrophies *gk_new_trophies_new (GkStore *store, GkUsers *users, GkRunManager *runs);

/* A new array of const GkTrophy, in the order of the game's table. */
GPtrArray *gk_new_trophies_list (GkNewTrophies *self);
