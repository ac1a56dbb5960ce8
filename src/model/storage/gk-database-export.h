/* The database in an export: a copy of a store, with its replay files in one more table. */
#pragma once

#include "model/storage/gk-database.h"

/* Copies @store to @target, without deleted users or what concerns only this computer. */
GkDatabase *gk_database_begin_export (GkDatabase *store, const char *target, GError **error);

/* @kind is a GkReplayFile. The file of a run that @self lacks is left out. */
gboolean gk_database_add_replay_file (GkDatabase *self,
                                      const char *run,
                                      int kind,
                                      GBytes *bytes,
                                      GError **error);
gboolean gk_database_end_export (GkDatabase *self, GError **error);

/* Migrates the export's database at @path, which may come from anyone, and checks all of it. */
gboolean gk_database_check_export (const char *path, GError **error);

/* Sets @error to say that a file is no export. Returns FALSE. */
gboolean gk_import_refuse_as_foreign (GError **error);
