/* GkWindow: the main window, with a stack of pages and a banner for problems.
 *
 * Signals: "watch", which the functions of gk-watch.h emit, with the arguments of
 * gk_navigator_watch(), and "visit", with a friend's Daily Heist. */
#pragma once

#include "net/gk-net-session.h"

#include <adwaita.h>

#define GK_TYPE_WINDOW (gk_window_get_type ())
G_DECLARE_FINAL_TYPE (GkWindow, gk_window, GK, WINDOW, AdwApplicationWindow)

/* Creates the window and presents it. */
GkWindow *gk_window_new (GtkApplication *application, GkModel *model, GkNetSession *session);
