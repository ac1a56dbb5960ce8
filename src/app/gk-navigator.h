/* Knows the window's pages, and the way from one to another. It gives the window these actions:
 *
 *   win.show PAGE   opens a page; my-scores is the leaderboard, turned to the user's own
 *   win.back        returns to the run on screen, if there is one, and otherwise to the menu
 *   win.game GAME   chooses the game that the rules and the leaderboard are about */
#pragma once

#include "net/gk-net-session.h"

#include <gtk/gtk.h>

#define GK_TYPE_NAVIGATOR (gk_navigator_get_type ())
G_DECLARE_FINAL_TYPE (GkNavigator, gk_navigator, GK, NAVIGATOR, GObject)

/* It shows no page until it is told to. @stack must be in an application's window, which outlives the result. */
GkNavigator *gk_navigator_new (GtkStack *stack, GkModel *model, GkNetSession *session);

/* Does nothing if the page has nothing to show, as "game" has not without a run. */
void gk_navigator_show (GkNavigator *self, const char *name);

/* As win.game. A game for two stands for the same game for one. */
void gk_navigator_choose_game (GkNavigator *self, const GkRules *rules);

/* The page on show. */
GtkWidget *gk_navigator_get_page (GkNavigator *self);
gboolean gk_navigator_is_on (GkNavigator *self, const char *name);

/* Builds the pages that have enough to do on opening without being built then too. */
void gk_navigator_build_slow_pages (GkNavigator *self);
