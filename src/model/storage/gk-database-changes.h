/* Writes each change to a database exactly once.
 *
 * A database records the serial number of the last change that it has from each process. So any
 * copy of it can be updated with only the changes that it is missing. */
#pragma once

#include "model/storage/gk-change.h"
#include "model/storage/gk-database.h"

/* Writes the @changes that the database does not have yet, in one transaction. @changes must be
 * sorted by serial number. @writer identifies the process that made them. */
gboolean gk_database_apply_changes (GkDatabase *self,
                                    const char *writer,
                                    GPtrArray *changes,
                                    GError **error);

/* A notice is a message about a repair. It is kept in the repaired file until the user has seen
 * it. */
gboolean gk_database_add_notice (GkDatabase *self, const char *text, GError **error);

/* Sets @text to a copy of the oldest notice. Leaves it unchanged if there is none. */
gboolean gk_database_get_notice (GkDatabase *self, char **text, GError **error);
