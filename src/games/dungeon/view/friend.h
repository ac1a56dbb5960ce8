/* The widget that shows the other hero's health and state, and the hint about whose turn it is. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

#define DUN_TYPE_FRIEND (dun_friend_get_type ())
G_DECLARE_FINAL_TYPE (DunFriend, dun_friend, DUN, FRIEND, GtkButton)

/* Updates the widget from @run, and hides it in a game for one. */
void dun_friend_show (DunFriend *self, GkRun *run);

/* A hint about the state of a game for two, with key names in braces, or NULL. The caller frees
 * it. */
char *dun_describe_round (const DunViewpoint *view);
