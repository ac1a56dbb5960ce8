/* Gives a widget the actions of one game, from the keyboard and the gamepad alike. */
#pragma once

#include "core/gk-rules.h"
#include "devices/gk-pad.h"

#include <gtk/gtk.h>

/* A key or a button that has gone down. */
typedef struct
{
  GkAction action;
  guint code; /* tells it from other keys and buttons, and comes again on release */
  gboolean repeated;
  gboolean shifted;
} GkPress;

/* Returns whether it has used the press. */
typedef gboolean (*GkPressFunc) (gpointer widget, const GkPress *press);
typedef void (*GkReleaseFunc) (gpointer widget, guint code);

/* The functions are called while the focus is within @widget. @released may be NULL. */
void gk_action_receiver_attach (GtkWidget *widget,
                                const GkRules *game,
                                GkPressFunc pressed,
                                GkReleaseFunc released);

/* Passes a button to the receiver that @focus is within. Returns FALSE if there is none. */
gboolean gk_action_receiver_press_button (GtkWidget *focus, GkButton button, gboolean repeated);
void gk_action_receiver_release_button (GtkWidget *focus, GkButton button);
