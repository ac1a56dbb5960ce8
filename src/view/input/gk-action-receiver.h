/* Delivers one game's actions to a widget, from both the keyboard and the gamepad. */
#pragma once

#include "core/gk-rules.h"
#include "devices/gk-pad.h"

#include <gtk/gtk.h>

/* A press of a key or a gamepad button. */
typedef struct
{
  GkAction action;
  guint code; /* identifies the key or button; the release has the same code */
  gboolean repeated;
  gboolean shifted;
} GkPress;

/* Handles a press, and returns whether it was used. */
typedef gboolean (*GkPressFunc) (gpointer widget, const GkPress *press);

/* Handles the release of the key or button with that GkPress.code. */
typedef void (*GkReleaseFunc) (gpointer widget, guint code);

/* The functions are called while the focus is within @widget. @released may be NULL. */
void gk_action_receiver_attach (GtkWidget *widget,
                                const GkRules *game,
                                GkPressFunc pressed,
                                GkReleaseFunc released);

/* Passes a gamepad button to the receiver on @focus or on its nearest ancestor that has one.
 * Returns FALSE if there is none. */
gboolean gk_action_receiver_press_button (GtkWidget *focus, GkButton button, gboolean repeated);
void gk_action_receiver_release_button (GtkWidget *focus, GkButton button);
