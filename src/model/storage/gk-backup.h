/* Updates the backup of the database.
 *
 * The database is copied immediately. A separate thread then checks the copy's integrity and syncs
 * it, because that takes seconds for a large database. That thread also does the upkeep of the
 * replays, which needs a database that is known to be sound. */
#pragma once

#include "model/replay/gk-replay-folder.h"

/* A backup in progress. */
typedef struct GkBackup GkBackup;

/* The path of the backup of @database_path. The caller frees it. */
char *gk_backup_get_path (const char *database_path);

/* Starts a backup to @path. When it has finished, @done is called with @data on the backup's
 * thread. @replays must outlive it. */
GkBackup *gk_backup_start (GkDatabase *database,
                           const char *path,
                           GkReplayFolder *replays,
                           GDestroyNotify done,
                           gpointer data);

gboolean gk_backup_is_done (GkBackup *self);

/* Waits for the backup to finish, and frees @self. After a failure the old backup is kept.
 * GK_ERROR_DAMAGED means that the integrity check found damage in the database. */
gboolean gk_backup_finish (GkBackup *self, GError **error);
