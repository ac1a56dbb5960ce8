/* Gets changes into the file, whatever has happened to it. It keeps every change that the backup
 * lacks, so there is one way back from any fault: open the file again, rebuild it from the best
 * copy if it is damaged or missing, and write the changes that it lacks.
 *
 * It waits for the disk, and belongs to the store's worker. */
#pragma once

#include "model/storage/gk-change.h"
#include "model/storage/gk-database.h"

typedef struct GkStoreWriter GkStoreWriter;

GkStoreWriter *gk_store_writer_new (const char *path);
void gk_store_writer_free (GkStoreWriter *self);

/* Takes over @change. */
void gk_store_writer_add (GkStoreWriter *self, GkChange *change);

/* Brings the file up to date. @has_news is set if it may now hold more than was added here. */
gboolean gk_store_writer_write (GkStoreWriter *self, gboolean *has_news, GError **error);

/* The file, if the last write worked and it is still in its place; or else NULL. */
GkDatabase *gk_store_writer_get_file (GkStoreWriter *self);

/* Reading the file has failed, so the next write is to open it again and check it through. */
void gk_store_writer_distrust_file (GkStoreWriter *self);

/* What to read while there is no file: the best copy, in memory, with every change. */
GkDatabase *gk_store_writer_get_stand_in (GkStoreWriter *self);

/* The backup now has the changes up to @serial. */
void gk_store_writer_note_backup (GkStoreWriter *self, int serial);
