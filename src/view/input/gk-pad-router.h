/* Routes gamepad input to a window and its dialogs.
 *
 * On ordinary widgets the gamepad acts like the keyboard. In a game its buttons go to the action
 * receiver. Start activates the game page's game.toggle-pause action, and unplugging a gamepad
 * activates game.interrupt. */
#pragma once

#include <gtk/gtk.h>

/* The style class of the widget that has the focus while a game is being played. */
#define GK_PLAYFIELD_CSS_CLASS "field"

/* Starts reading gamepads, until @window is destroyed. */
void gk_pad_router_attach (GtkWindow *window);
