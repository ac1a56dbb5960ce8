/* A connection to the SQLite file of users, scores, medals and saves, or to a copy of it. It waits
 * for the disk, so the window uses it only through GkStore. All SQL is in gk-database*.c. */
#pragma once

#include <gio/gio.h>

#define GK_IN_MEMORY ":memory:"

typedef struct GkDatabase GkDatabase;

/* Opens the file at @path without reading it. One that is missing counts as GK_ERROR_DAMAGED. */
GkDatabase *gk_database_connect (const char *path, GError **error);
void gk_database_free (GkDatabase *self);

/* Migrates an older format, and checks what is quick to check. An empty file counts as damaged. */
gboolean gk_database_prepare (GkDatabase *self, GError **error);

/* The same, and then checks every page, which is slow. */
gboolean gk_database_check_through (GkDatabase *self, GError **error);

/* These write over @target, which may be GK_IN_MEMORY, and never sync it. A copy is not checked. */
GkDatabase *gk_database_create (const char *target, GError **error);
GkDatabase *gk_database_copy (GkDatabase *self, const char *target, GError **error);

/* Whether the file has been deleted, renamed or replaced. It can still be read. */
gboolean gk_database_has_moved (GkDatabase *self);

/* Whether another connection has written to the file since this was last asked. It is TRUE the
 * first time. */
gboolean gk_database_take_foreign_writes (GkDatabase *self);

/* Unless @ok, sets @error to a sentence on errno and @path. */
gboolean gk_check_file_errno (gboolean ok, const char *path, GError **error);

gboolean gk_error_is_damage (const GError *error);

/* What a query is about. Each kind uses only some of these. */
typedef struct
{
  int user;
  const char *game; /* these three outlive the query */
  const char *board;
  const char *other_board;
  const char *run;
} GkQuery;

typedef struct
{
  /* If it sets @error, whatever it returns is only to be freed. */
  gpointer (*read) (GkDatabase *database, const GkQuery *query, GError **error);
  GDestroyNotify free;
} GkQueryKind;

/* Returns the answer, or NULL with @error set. */
gpointer
gk_database_read (GkDatabase *self, const GkQueryKind *kind, const GkQuery *query, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkDatabase, gk_database_free)
