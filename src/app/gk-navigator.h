/* GkNavigator: creates the window's pages and switches between them. It adds these actions to the
 * window:
 *
 *   win.show PAGE   opens a page; my-scores opens the leaderboard at the user's own scores
 *   win.show-day N  opens the Daily Heist of that day
 *   win.back        returns to the current run if there is one, and otherwise to the menu; from a
 *                   replay, to the page that it covers; from a leg, to its heist
 *   win.new-player  opens the users page, and once a user has been created, the characters page
 *   win.game GAME   selects the game that pages such as the rules and the leaderboard show */
#pragma once

#include "net/gk-net-session.h"

#include <gtk/gtk.h>

#define GK_TYPE_NAVIGATOR (gk_navigator_get_type ())
G_DECLARE_FINAL_TYPE (GkNavigator, gk_navigator, GK, NAVIGATOR, GObject)

/* Shows no page until gk_navigator_show() is called. @stack must be in an application window that
 * outlives the navigator. */
GkNavigator *gk_navigator_new (GtkStack *stack, GkModel *model, GkNetSession *session);

/* Opens the page called @name. Does nothing if that page is unavailable, such as "game" when there
 * is no run. */
void gk_navigator_show (GkNavigator *self, const char *name);

/* Opens the Daily Heist of @day, or today's for GK_NO_DAY. That leaves a leg, but any other run
 * waits. */
void gk_navigator_show_day (GkNavigator *self, int day);

/* Plays @run, of the mode GK_REPLAY, over the visible page. With a @way_out it plays only the last
 * moments, and then that. */
void gk_navigator_watch (GkNavigator *self, GkRun *run, GkReplay *way_out);

/* Does the same as win.game. A co-op game selects its solo version. */
void gk_navigator_choose_game (GkNavigator *self, const GkRules *rules);

GkModel *gk_navigator_get_model (GkNavigator *self);

/* The visible page. */
GtkWidget *gk_navigator_get_page (GkNavigator *self);
gboolean gk_navigator_is_on (GkNavigator *self, const char *name);

/* Whether the visible page is filled by a game, a replay or a victory scene. */
gboolean gk_navigator_is_playing (GkNavigator *self);

/* Builds and fills a page without showing it. It must be one that is always available. */
void gk_navigator_prepare_page (GkNavigator *self, const char *name);
