/* GkKeyList: the rows in Preferences for rebinding keys. */
#pragma once

#include <gtk/gtk.h>

#define GK_TYPE_KEY_LIST (gk_key_list_get_type ())
G_DECLARE_FINAL_TYPE (GkKeyList, gk_key_list, GK, KEY_LIST, GtkBox)

/* Stops waiting for a key press. Returns whether it was waiting. */
gboolean gk_key_list_cancel (GkKeyList *self);
