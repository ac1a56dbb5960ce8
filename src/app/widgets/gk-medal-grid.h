/* The medals that a user has won on each level of a game. */
#pragma once

#include "games/gk-views.h"

#include <gtk/gtk.h>

/* Replaces the contents of @box, which is vertical. @medals has one byte for each level, with a bit
 * for each kind of medal, as in GkMedalRules. */
void gk_medal_grid_show (GtkBox *box, const GkView *view, const guint8 *medals);
