/* One renewal of the backup. The database is copied at once. The copy is then checked through and
 * synced on a thread of its own, as that takes seconds for a large one. */
#pragma once

#include "model/storage/gk-database.h"

typedef struct GkBackup GkBackup;

char *gk_backup_get_path (const char *database_path);

/* @done is called with @data when the work is over, on that thread. */
GkBackup *
gk_backup_start (GkDatabase *database, const char *path, GDestroyNotify done, gpointer data);

gboolean gk_backup_is_done (GkBackup *self);

/* Waits for the work, and frees @self. After a failure the old backup stays. GK_ERROR_DAMAGED is
 * how damage deep in the database is found. */
gboolean gk_backup_finish (GkBackup *self, GError **error);
