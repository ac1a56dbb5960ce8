/* GkWindow: the main window, with a stack of pages and a banner for problems. */
#pragma once

#include "net/gk-net-session.h"

#include <adwaita.h>

#define GK_TYPE_WINDOW (gk_window_get_type ())
G_DECLARE_FINAL_TYPE (GkWindow, gk_window, GK, WINDOW, AdwApplicationWindow)

GkWindow *gk_window_new (GtkApplication *application, GkModel *model, GkNetSession *session);
