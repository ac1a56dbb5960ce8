/* A connection to the SQLite file of users, scores, medals, trophies and saves, or to a copy of it.
 *
 * These functions block on the disk, so the window uses them only through GkStore. All SQL is in
 * gk-database*.c. */
#pragma once

#include "core/gk-setup.h"

#include <gio/gio.h>

#define GK_IN_MEMORY ":memory:"

/* An open database. */
typedef struct GkDatabase GkDatabase;

/* Opens the file at @path without reading it. A missing file gives GK_ERROR_DAMAGED. */
GkDatabase *gk_database_connect (const char *path, GError **error);
void gk_database_free (GkDatabase *self);

/* Migrates an older format, and runs the quick checks. An empty file counts as damaged. */
gboolean gk_database_prepare (GkDatabase *self, GError **error);

/* Like gk_database_prepare(), and then checks every page, which is slow. */
gboolean gk_database_check_integrity (GkDatabase *self, GError **error);

/* These overwrite @target, which may be GK_IN_MEMORY, and do not sync it to the disk. A copy is not
 * checked for damage. */
GkDatabase *gk_database_create (const char *target, GError **error);
GkDatabase *gk_database_copy (GkDatabase *self, const char *target, GError **error);

/* Whether the file has been deleted, renamed or replaced. It can still be read. */
gboolean gk_database_has_moved (GkDatabase *self);

/* Whether another connection has written to the file since the last call. The first call returns
 * TRUE. */
gboolean gk_database_poll_external_writes (GkDatabase *self);

/* Returns @ok. If that is FALSE, sets @error to a message with errno's text and @path. */
gboolean gk_check_file_errno (gboolean ok, const char *path, GError **error);

/* Whether @error, which may be NULL, is GK_ERROR_DAMAGED. */
gboolean gk_error_is_damage (const GError *error);

/* The parameters of a query. Each kind of query uses only some of them. */
typedef struct
{
  int user;
  const char *game; /* game, board and other_board must outlive the query */
  const char *board;
  const char *other_board;
  const char *run;
  GHashTable *runs; /* a set of ids, which must outlive the query */
  const GkRules *rules;
  int day;
} GkQuery;

/* A kind of query: how to run it, and how to free its answer. */
typedef struct
{
  /* If this sets @error, the result is incomplete and must only be freed. */
  gpointer (*read) (GkDatabase *database, const GkQuery *query, GError **error);
  GDestroyNotify free;
  /* The answer's list of GkScore, if it is for a table that offers their replays. May be NULL. */
  GListModel *(*get_table) (gpointer answer);
} GkQueryKind;

/* Runs a query. Returns the answer, to be freed with @kind's `free`, or NULL with @error set. */
gpointer
gk_database_read (GkDatabase *self, const GkQueryKind *kind, const GkQuery *query, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkDatabase, gk_database_free)
