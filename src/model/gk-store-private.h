#pragma once

#include "model/gk-player.h"
#include "model/gk-store.h"

#include <sqlite3.h>

struct _GkStore
{
  GObject parent_instance;

  char *path;
  sqlite3 *db;
  GRecMutex lock;  /* held for each statement and transaction: autosaves come from a worker */
  int save_serial; /* counts writes to the saves, so that a late autosave knows that it is stale */
};

/* SQLite takes a file of up to this size for a healthy, empty database. */
#define GK_EMPTY_STORE_BYTES 1

char *gk_store_get_backup_path (const char *path);

/* Opens a file without looking at what is in it. */
GkStore *gk_store_connect (const char *path, GError **error);

/* These turn SQLite's @result, or errno unless @ok, into a sentence for the user. */
gboolean gk_store_check (GkStore *self, int result, GError **error);
gboolean gk_store_check_errno (gboolean ok, const char *path, GError **error);

/* Runs @sql, and takes any answer but "ok" for damage. */
gboolean gk_store_verify (GkStore *self, const char *sql, GError **error);

gboolean gk_store_run_script (GkStore *self, const char *sql, GError **error);

typedef void (*GkRowFunc) (sqlite3_stmt *row, gpointer data);

/* Runs one statement and passes each row to @read_row, if given. @types has a letter for each of
 * the parameters that follow it: i for an int, l for a gint64, s for a string or NULL. */
gboolean gk_store_query (GkStore *self,
                         GkRowFunc read_row,
                         gpointer data,
                         GError **error,
                         const char *sql,
                         const char *types,
                         ...);

#define gk_store_run(self, error, ...) gk_store_query (self, NULL, NULL, error, __VA_ARGS__)

/* A GkRowFunc that stores the first column in the int at @data. */
void gk_store_read_int (sqlite3_stmt *row, gpointer data);

char *gk_store_dup_column (sqlite3_stmt *row, int column);

/* The same for the name of @user. The guest's is not stored, as it depends on the language. */
char *gk_store_dup_user_name (sqlite3_stmt *row, int column, int user);

/* Every begin needs its end, which commits if @ok and rolls back otherwise. */
gboolean gk_store_begin (GkStore *self, GError **error);
gboolean gk_store_end (GkStore *self, gboolean ok, GError **error);

/* From a name in @column and a character in the next, unless the name is NULL. */
void gk_store_read_player (sqlite3_stmt *row, int column, GkPlayer *player);
