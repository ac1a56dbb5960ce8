/* Lets a gamepad work @window and its dialogs. Among widgets it acts as the keyboard does. In a
 * game it activates these actions, which each game's stage has:
 *
 *   stage.press (ACTION, REPEATED)
 *   stage.release ACTION              for a stage that cares
 *
 * and the game page's stage.toggle-pause and stage.interrupt, which only ever pauses. */
#pragma once

#include <gtk/gtk.h>

/* The style class of the widget that has the focus while a game is being played. */
#define GK_FIELD_CLASS "field"

void gk_pad_router_attach (GtkWindow *window);
