/* Leads the window through hosting and joining. The actions are "pair.host" and "pair.join" with a
 * game's id, "pair.host-on" with an id and a port, "pair.again" and "pair.give-up". */
#pragma once

#include "model/gk-keeper.h"

#include <gtk/gtk.h>

/* @stack has the window's pages. */
void gk_pair_actions_install (GtkWidget *window, GtkStack *stack, GkKeeper *keeper);
