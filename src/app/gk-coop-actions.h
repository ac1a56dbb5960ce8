/* The window's actions for hosting and joining a co-op game.
 *
 *   coop.host GAME           hosts on the default port
 *   coop.host-on GAME PORT   hosts on that port
 *   coop.join GAME           opens the Join page
 *   coop.again               opens the page that starts the next co-op run
 *   coop.give-up             asks, and then gives up the saved co-op run */
#pragma once

#include "app/gk-navigator.h"

/* The other arguments must live as long as @window. */
void gk_coop_actions_install (GtkWidget *window, GkNavigator *navigator, GkNetSession *session);
