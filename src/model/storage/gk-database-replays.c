#include "model/storage/gk-database-replays.h"

#include "model/storage/gk-database-private.h"
#include "model/storage/gk-database-scores.h"

static GHashTable *
new_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
read_run (sqlite3_stmt *row, gpointer runs)
{
  g_hash_table_add (runs, gk_database_dup_column (row, 0));
}

/* Only runs with replays are ranked, so the work does not grow with the number of scores. The
 * latest are found both by date, which a checkpoint can renew, and by row, which a wrong clock does
 * not reorder. A slowed run never displaces the best at full speed. */
static gpointer
read_expired_runs (GkDatabase *self, const GkQuery *query, GError **error)
{
  g_autofree char *runs = gk_database_format_set (query->runs);
  GHashTable *expired = new_set ();

  gk_database_query (
    self, read_run, expired, error,
    "WITH kept AS (SELECT scores.id, run, user, board, points, ended_at, speed,"
    "    user <> 0 AND ranked AS listed FROM json_each(?1) CROSS JOIN scores ON run = value"
    "  WHERE user NOT IN " GK_SQL_DELETED_USERS "),"
    "places AS (SELECT run, listed,"
    "  min(row_number() OVER (PARTITION BY user ORDER BY ended_at DESC, id DESC),"
    "    row_number() OVER (PARTITION BY user ORDER BY id DESC)) AS age,"
    "  row_number() OVER (PARTITION BY user, board, speed = 100"
    "    ORDER BY points DESC, ended_at, id) AS own_place,"
    "  row_number() OVER (PARTITION BY board, listed ORDER BY points DESC, ended_at, id) AS place"
    "  FROM kept) "
    "SELECT run FROM places WHERE age > ?2 AND own_place > 1 AND (place > ?3 OR NOT listed) "
    "UNION ALL SELECT run FROM (SELECT run, dense_rank() OVER (ORDER BY day DESC) AS age"
    "  FROM json_each(?1) CROSS JOIN legs ON run = value"
    "  WHERE user IS NULL OR user NOT IN " GK_SQL_DELETED_USERS ") WHERE age > ?4",
    "siii", runs, GK_LATEST_REPLAYS, GK_TOP_LENGTH, GK_LATEST_HEISTS);
  return expired;
}

static gpointer
read_deleted_runs (GkDatabase *self, const GkQuery *query, GError **error)
{
  GHashTable *runs = new_set ();

  gk_database_query (self, read_run, runs, error,
                     "SELECT run FROM scores WHERE user IN " GK_SQL_DELETED_USERS " UNION ALL "
                     "SELECT run FROM legs WHERE user IN " GK_SQL_DELETED_USERS " UNION ALL "
                     "SELECT run FROM saves WHERE user IN " GK_SQL_DELETED_USERS,
                     "");
  return runs;
}

const GkQueryKind gk_query_expired_runs = { read_expired_runs,
                                            (GDestroyNotify) g_hash_table_unref };
const GkQueryKind gk_query_deleted_runs = { read_deleted_runs,
                                            (GDestroyNotify) g_hash_table_unref };
