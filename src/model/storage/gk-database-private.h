/* For the files that have SQL. */
#pragma once

#include "model/storage/gk-database.h"
#include "model/storage/gk-remote-player.h"

#include <sqlite3.h>

/* A user who has been deleted keeps their rows for as long as that can be undone. */
#define GK_SQL_DELETED_USERS "(SELECT id FROM users WHERE deleted_at)"

/* Sets @error to @reason and the name of the file. Returns FALSE. */
gboolean gk_database_refuse (GkDatabase *self, GError **error, int code, const char *reason);
gboolean gk_database_refuse_as_damaged (GkDatabase *self, GError **error);

gboolean gk_database_run_script (GkDatabase *self, const char *sql, GError **error);

typedef void (*GkRowFunc) (sqlite3_stmt *row, gpointer data);

/* Runs one statement and passes each row to @read_row, if given. @types has a letter for each of
 * the parameters that follow it: i for an int, l for a gint64, s for a string or NULL. */
gboolean gk_database_query (GkDatabase *self,
                            GkRowFunc read_row,
                            gpointer data,
                            GError **error,
                            const char *sql,
                            const char *types,
                            ...);

#define gk_database_run(self, error, ...) gk_database_query (self, NULL, NULL, error, __VA_ARGS__)

/* A GkRowFunc that stores the first column in the int at @data. */
void gk_database_read_int (sqlite3_stmt *row, gpointer data);

char *gk_database_dup_column (sqlite3_stmt *row, int column);

/* The same for the name of @user. The guest's is not stored, as it depends on the language. */
char *gk_database_dup_user_name (sqlite3_stmt *row, int column, int user);

/* From a name in @column and a character in the next, unless the name is NULL. */
void gk_database_read_player (sqlite3_stmt *row, int column, GkRemotePlayer *player);

/* Every begin needs its end, which commits if @ok and rolls back otherwise. */
gboolean gk_database_begin (GkDatabase *self, GError **error);
gboolean gk_database_end (GkDatabase *self, gboolean ok, GError **error);

/* An empty file at @target, for gk_database_create(). */
GkDatabase *gk_database_start_draft (const char *target, GError **error);
