/* Takes everyone's users, scores, saves, trophies and replays to another computer in one file.
 * docs/storage.md has its format. These functions block on the disk, and any thread may call them.
 */
#pragma once

#include "model/storage/gk-database-import.h"

#define GK_EXPORT_SUFFIX ".gemkeep-export"

/* Writes the store at @store_path to @file. */
gboolean gk_export_write (const char *store_path, GFile *file, GError **error);

/* Adds what @file has to the store at @store_path, which must exist, as another process would. It
 * adds either all or nothing. */
gboolean
gk_export_import (const char *store_path, GFile *file, GkImportCounts *added, GError **error);

/* A translated sentence that says what was added. The caller frees it. */
char *gk_import_counts_format (const GkImportCounts *added);
