/* The SQLite file that holds users, scores, medals and saves. Its SQL is in gk-store*.c alone. */
#pragma once

#include <gio/gio.h>

#define GK_TYPE_STORE (gk_store_get_type ())
G_DECLARE_FINAL_TYPE (GkStore, gk_store, GK, STORE, GObject)

char *gk_store_get_default_path (void);

/* Opens the file at @path, creating it and its folder if need be. One that is found to be damaged,
 * or is empty though it has a backup, is refused with GK_ERROR_DAMAGED and left as it is. */
GkStore *gk_store_open (const char *path, GError **error);

/* An empty store that lasts as long as the process. */
GkStore *gk_store_new_in_memory (void);

gboolean gk_store_is_in_memory (GkStore *self);
