/* Lets a gamepad work @window and its dialogs. Among widgets it acts as the keyboard does. In a
 * game its buttons go to the action receiver. It also activates the game page's stage.toggle-pause,
 * and stage.interrupt when a gamepad is unplugged. */
#pragma once

#include <gtk/gtk.h>

/* The style class of the widget that has the focus while a game is being played. */
#define GK_FIELD_CLASS "field"

void gk_pad_router_attach (GtkWindow *window);
