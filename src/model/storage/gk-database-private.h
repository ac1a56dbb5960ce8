/* SQL helpers, for use only in gk-database*.c. */
#pragma once

#include "model/storage/gk-database.h"
#include "model/storage/gk-remote-player.h"

#include <sqlite3.h>

/* A deleted user's rows are kept for as long as the deletion can be undone. */
#define GK_SQL_DELETED_USERS "(SELECT id FROM users WHERE deleted_at)"

/* The scores of the user ?1 in the game ?2. Its boards are named GAME, GAME:VALUE, or GAME-pair for
 * two. The range matches them all, because ';' comes after ':' and '-' in ASCII. */
#define GK_SQL_OWN_SCORES "FROM scores WHERE user = ?1 AND board >= ?2 AND board < ?2 || ';' "

/* Whether the store has the run with the id @run, in any form. */
#define GK_SQL_HAS_RUN(run)                                                                        \
  "(" run " IN (SELECT run FROM main.scores) OR " run " IN (SELECT run FROM main.saves) OR " run   \
  " IN (SELECT run FROM main.legs))"

/* Sets @error to @reason and the name of the file. Returns FALSE. */
gboolean gk_database_set_error (GkDatabase *self, GError **error, int code, const char *reason);
gboolean gk_database_set_damaged_error (GkDatabase *self, GError **error);

/* Runs one or more statements that have no parameters. */
gboolean gk_database_run_script (GkDatabase *self, const char *sql, GError **error);

/* Reads one row of a result. */
typedef void (*GkRowFunc) (sqlite3_stmt *row, gpointer data);

/* Runs one statement and passes each row to @read_row, if given. @types has a letter for each of
 * the parameters that follow it: i for an int, l for a gint64, s for a string or NULL, b for a
 * GBytes. */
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

/* A copy of the text in @column, as valid UTF-8. SQL's NULL gives an empty string. */
char *gk_database_dup_column (sqlite3_stmt *row, int column);

/* The same for the name of @user. The guest's name is not stored, because it is translated. */
char *gk_database_dup_user_name (sqlite3_stmt *row, int column, int user);

/* Reads @player's name from @column and their character from the next column. Does nothing if the
 * name is NULL. */
void gk_database_read_player (sqlite3_stmt *row, int column, GkRemotePlayer *player);

/* A set of UUIDs as a JSON array, for json_each(). The caller frees it. */
char *gk_database_format_set (GHashTable *ids);

/* A transaction. Call gk_database_end() even if beginning failed. It commits if @ok, and otherwise
 * rolls back. */
gboolean gk_database_begin (GkDatabase *self, GError **error);
gboolean gk_database_end (GkDatabase *self, gboolean ok, GError **error);

/* Opens a new, empty database at @target, replacing any file there. Its writes are not synced. */
GkDatabase *gk_database_open_temporary (const char *target, GError **error);
