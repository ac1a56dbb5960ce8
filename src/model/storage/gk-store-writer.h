/* Writes changes to the database file, and recovers when the file is damaged or missing.
 *
 * It keeps every change that is not yet in the backup. So recovery is the same after any error:
 * open the file again, rebuild it from the best copy if it is damaged or missing, and write the
 * changes that it does not have.
 *
 * These functions block on the disk. Only the store's worker thread uses them. */
#pragma once

#include "model/storage/gk-change.h"
#include "model/storage/gk-database.h"

/* The open file, and the changes that are not yet in the backup. */
typedef struct GkStoreWriter GkStoreWriter;

GkStoreWriter *gk_store_writer_new (const char *path);
void gk_store_writer_free (GkStoreWriter *self);

/* Queues @change, and takes ownership of it. A record replaces any queued save of the same run. */
void gk_store_writer_add (GkStoreWriter *self, GkChange *change);

/* Writes the queued changes. Sets @has_external_changes to TRUE if the file may now hold data that
 * was not added here. @error must not be NULL. */
gboolean
gk_store_writer_write (GkStoreWriter *self, gboolean *has_external_changes, GError **error);

/* The open file. NULL if the last write failed, or the file has been moved or deleted. */
GkDatabase *gk_store_writer_get_file (GkStoreWriter *self);

/* Call this when reading the file has failed. The next write then reopens it and checks its
 * integrity. */
void gk_store_writer_invalidate_file (GkStoreWriter *self);

/* An in-memory database to read while the file is unusable: the best copy, with every change
 * applied. */
GkDatabase *gk_store_writer_get_memory_copy (GkStoreWriter *self);

/* Records that the backup has the changes up to @serial, and frees those changes. */
void gk_store_writer_note_backup (GkStoreWriter *self, int serial);
