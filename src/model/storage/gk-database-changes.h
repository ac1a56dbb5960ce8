/* Writing changes exactly once. A database notes the serial of the last change that it has from
 * each process, so any copy of it can be given just those that it lacks. */
#pragma once

#include "model/storage/gk-change.h"
#include "model/storage/gk-database.h"

/* Sets @serial to that of @writer's last change here, or to 0. */
gboolean gk_database_get_serial (GkDatabase *self, const char *writer, int *serial, GError **error);

/* Writes those of @changes that it lacks, all or nothing. They are in the order of their serials.
 */
gboolean
gk_database_catch_up (GkDatabase *self, const char *writer, GPtrArray *changes, GError **error);

/* A notice tells of a repair. It is kept in the repaired file until the user has seen it. */
gboolean gk_database_add_notice (GkDatabase *self, const char *text, GError **error);

/* Sets @text to the oldest notice, if there is one. */
gboolean gk_database_get_notice (GkDatabase *self, char **text, GError **error);
