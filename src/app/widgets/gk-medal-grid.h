/* The medals that a user has won on each level of a game. */
#pragma once

#include "games/gk-views.h"

#include <gtk/gtk.h>

#define GK_TYPE_MEDAL_GRID (gk_medal_grid_get_type ())
G_DECLARE_FINAL_TYPE (GkMedalGrid, gk_medal_grid, GK, MEDAL_GRID, GtkBox)

/* @medals has one byte for each level, with a bit for each kind of medal, as in GkMedalRules. */
void gk_medal_grid_show (GkMedalGrid *self, const GkView *view, const guint8 *medals);
