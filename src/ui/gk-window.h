/* The one window: a stack of pages, and the way from one to another.
 *
 *   win.show PAGE   opens a page; my-scores is the leaderboard, turned to the user's own
 *   win.back        returns to the run on screen, if there is one, and otherwise to the menu
 *   win.game GAME   chooses the game that the rules and the leaderboard are about */
#pragma once

#include "model/gk-keeper.h"

#include <adwaita.h>

#define GK_TYPE_WINDOW (gk_window_get_type ())
G_DECLARE_FINAL_TYPE (GkWindow, gk_window, GK, WINDOW, AdwApplicationWindow)

GkWindow *gk_window_new (GtkApplication *application, GkKeeper *keeper);
