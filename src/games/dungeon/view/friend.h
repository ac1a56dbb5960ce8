/* How the other hero is doing, and whose turn it is. */
#pragma once

#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

#define DUN_TYPE_FRIEND (dun_friend_get_type ())
G_DECLARE_FINAL_TYPE (DunFriend, dun_friend, DUN, FRIEND, GtkButton)

/* It hides itself in a game for one. */
void dun_friend_show (DunFriend *self, GkRun *run);

/* What the player should know of the two just now, with keys in braces; or NULL. */
char *dun_describe_round (const DunViewpoint *view);
