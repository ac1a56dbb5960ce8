/* Adds an export's rows to a store. Nothing that the store has is replaced or removed. */
#pragma once

#include "model/storage/gk-database.h"

/* What an import has added. */
typedef struct
{
  int users, scores, saves, legs, replays;
  int progress; /* trophies' marks, levels with new medals, and further levels reached */
} GkImportCounts;

/* Stores one replay file of a run that is being added. @kind is a GkReplayFile. */
typedef gboolean (
  *GkReplayFileFunc) (gpointer data, const char *run, int kind, GBytes *bytes, GError **error);

/* Adds all or nothing of the database at @export_path, which has passed gk_database_check_export()
 * and is changed by this. @store_file is called before the rows are committed. */
gboolean gk_database_import (GkDatabase *self,
                             const char *export_path,
                             GkReplayFileFunc store_file,
                             gpointer data,
                             GkImportCounts *added,
                             GError **error);
