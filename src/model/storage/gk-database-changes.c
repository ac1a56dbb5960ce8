#include "model/storage/gk-database-changes.h"

#include "model/storage/gk-database-private.h"
#include "model/storage/gk-database-saves.h"
#include "model/storage/gk-database-unsent.h"
#include "model/storage/gk-database-users.h"

/* Far more processes than ever run at once. */
#define WRITERS_KEPT 100

static gboolean
set_serial (GkDatabase *self, const char *writer, int serial, GError **error)
{
  return gk_database_run (self, error, "INSERT OR REPLACE INTO writers VALUES (NULL, ?, ?)", "si",
                          writer, serial) &&
         gk_database_run (self, error,
                          "DELETE FROM writers WHERE id IN "
                          "(SELECT id FROM writers ORDER BY id DESC LIMIT -1 OFFSET ?)",
                          "i", WRITERS_KEPT);
}

static gboolean
write_change (GkDatabase *self, const GkChange *change, GError **error)
{
  if (change->user != NULL && !gk_database_add_user_if_missing (self, change->user, error))
    return FALSE;
  if (change->kind == GK_CHANGE_RECORD)
    return gk_database_write_record (self, change->record, error);
  if (change->kind == GK_CHANGE_DISMISS_NOTICE)
    return gk_database_run (self, error, "DELETE FROM notices WHERE text = ?", "s", change->notice);
  if (change->kind == GK_CHANGE_RESULT_SENT)
    return gk_database_remove_unsent_result (self, change->run, error);
  return gk_database_update_users (self, change->kind, change->user, error);
}

gboolean
gk_database_apply_changes (GkDatabase *self, const char *writer, GPtrArray *changes, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (writer != NULL, FALSE);
  g_return_val_if_fail (changes != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  const GkChange *last = changes->len > 0 ? changes->pdata[changes->len - 1] : NULL;
  int serial = 0; /* of the last change that the database has from @writer */
  gboolean ok = gk_database_query (self, gk_database_read_int, &serial, error,
                                   "SELECT serial FROM writers WHERE writer = ?", "s", writer);

  if (!ok || last == NULL || last->serial <= serial)
    return ok;
  ok = gk_database_begin (self, error);
  for (guint i = 0; ok && i < changes->len; i++)
    if (((const GkChange *) changes->pdata[i])->serial > serial)
      ok = write_change (self, changes->pdata[i], error);
  /* Claim names last. Otherwise a user who was created and deleted within these changes would be
   * merged with an existing user of the same name, and delete that user's data. */
  ok =
    ok && gk_database_claim_names (self, error) && set_serial (self, writer, last->serial, error);
  return gk_database_end (self, ok, error);
}

gboolean
gk_database_add_notice (GkDatabase *self, const char *text, GError **error)
{
  return gk_database_run (self, error, "INSERT INTO notices VALUES (?)", "s", text);
}

static void
read_text (sqlite3_stmt *row, gpointer text)
{
  *(char **) text = gk_database_dup_column (row, 0);
}

gboolean
gk_database_get_notice (GkDatabase *self, char **text, GError **error)
{
  return gk_database_query (self, read_text, text, error,
                            "SELECT text FROM notices ORDER BY rowid LIMIT 1", "");
}
