/* Writing a run: as a save while it lasts, and as a score when it ends. */
#pragma once

#include "model/storage/gk-database.h"
#include "model/storage/gk-record.h"

/* Stores the medals won so far, and the run's save. For a run that has ended, it stores the score
 * and deletes the save instead. A run has only one score, which holds its best result and belongs
 * to the user of its latest record. */
gboolean gk_database_write_record (GkDatabase *self, const GkRecord *record, GError **error);

/* Adds a GkRecord for every save to @saves, the oldest first. These records have no board or
 * character, and their status has only the level. */
gboolean gk_database_list_saves (GkDatabase *self, GPtrArray *saves, GError **error);

gboolean gk_database_drop_saves (GkDatabase *self, GError **error);
