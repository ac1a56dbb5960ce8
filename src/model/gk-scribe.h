/* Sees that what is to be stored gets there. A record that can't be written waits and is tried
 * again, a store in memory stands in for one that can't be opened, and the backup is kept fresh.
 *
 * Properties: "problem", a sentence that says why progress is not being stored; and "notice", what
 * has been done about a damaged store. Both are NULL while there is nothing to say. */
#pragma once

#include "model/gk-store-saves.h"
#include "model/gk-users.h"

#define GK_TYPE_SCRIBE (gk_scribe_get_type ())
G_DECLARE_FINAL_TYPE (GkScribe, gk_scribe, GK, SCRIBE, GObject)

GkScribe *gk_scribe_new (const char *path);

/* These two stay the same objects, whatever happens to the file. */
GkStore *gk_scribe_get_store (GkScribe *self);
GkUsers *gk_scribe_get_users (GkScribe *self);

/* Takes over @record, and stores it before returning if that can be done. */
void gk_scribe_write (GkScribe *self, GkRecord *record);

/* The same on a worker. The store is never more than this one record behind. */
void gk_scribe_write_soon (GkScribe *self, GkRecord *record);

/* Like the store's functions, but these know of the records that are waiting too. */
int gk_scribe_get_saved_level (GkScribe *self, int user, const char *game);
GkRecord *gk_scribe_load (GkScribe *self, int user, const char *game, GError **error);

/* Makes a last try at whatever is waiting, and brings the backup up to date. */
void gk_scribe_finish (GkScribe *self);
