/* The store's backup, and the way back to a working file after a fault. */
#pragma once

#include "model/gk-store.h"

/* Renews the backup of the store at @path. The copy is checked through first, so this is also how
 * damage deep in the file is found: the error is then GK_ERROR_DAMAGED, and the old backup stays.
 * Safe on any thread. */
gboolean gk_store_back_up (const char *path, GError **error);

/* Opens the store at @path. A damaged one is set aside for its backup, and @notice then tells the
 * user so. Only a @suspect file is checked through, as that is slow. */
GkStore *
gk_store_open_or_restore (const char *path, gboolean suspect, char **notice, GError **error);

/* Gives @self a new connection to @path, in the same way. What it held in memory, or in a file that
 * has since been deleted, comes along. */
gboolean gk_store_reconnect (GkStore *self,
                             const char *path,
                             gboolean suspect,
                             char **notice,
                             GError **error);
