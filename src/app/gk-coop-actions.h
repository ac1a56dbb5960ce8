/* Leads the window through hosting and joining. The actions are "coop.host" and "coop.join" with a
 * game's id, "coop.host-on" with an id and a port, "coop.again" and "coop.give-up". */
#pragma once

#include "app/gk-navigator.h"

void gk_coop_actions_install (GtkWidget *window,
                              GkNavigator *navigator,
                              GkModel *model,
                              GkNetSession *session);
