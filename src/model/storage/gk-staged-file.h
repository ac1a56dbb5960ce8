/* Replaces a database file atomically, and moves damaged files out of the way. */
#pragma once

#include <glib.h>

/* A new version of a file. It is written under a temporary name, so that a half-written file is
 * never mistaken for a complete one. It locks its folder, so only one exists there at a time across
 * all threads and processes. */
typedef struct GkStagedFile GkStagedFile;

/* Creates the folder of @path if necessary, and blocks until it gets the folder's lock. */
GkStagedFile *gk_staged_file_new (const char *path, GError **error);

/* Releases the lock, and deletes the temporary file unless it was committed. */
void gk_staged_file_free (GkStagedFile *self);

/* The temporary path to write to. */
const char *gk_staged_file_get_path (GkStagedFile *self);

/* Syncs the file and renames it to its final path. If @keep_as is not NULL, the old file is moved
 * there first. */
gboolean gk_staged_file_commit (GkStagedFile *self, const char *keep_as, GError **error);

/* An unused path at which to keep the damaged file @path. The caller frees it. */
char *gk_get_damaged_file_path (const char *path);

/* Renames the database at @path and its journal. Either may be missing. */
gboolean gk_move_database_files (const char *path, const char *keep_as, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkStagedFile, gk_staged_file_free)
