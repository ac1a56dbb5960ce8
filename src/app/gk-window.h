/* GkWindow: the main window, with a stack of pages and a banner for problems.
 *
 * Signal: "watch", which the functions of gk-watch.h emit, with the arguments of
 * gk_navigator_watch(). */
#pragma once

#include "net/gk-net-session.h"

#include <adwaita.h>

#define GK_TYPE_WINDOW (gk_window_get_type ())
G_DECLARE_FINAL_TYPE (GkWindow, gk_window, GK, WINDOW, AdwApplicationWindow)

GkWindow *gk_window_new (GtkApplication *application, GkModel *model, GkNetSession *session);
