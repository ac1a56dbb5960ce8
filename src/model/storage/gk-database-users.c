#include "model/storage/gk-database-users.h"

#include "model/storage/gk-characters.h"
#include "model/storage/gk-database-private.h"

#include <glib/gi18n.h>

#define SELECT_USERS "SELECT id, name, character, deleted_at FROM users "

/* A unique placeholder for name_key. It can't match a real name, because names have no control
 * characters. */
#define UNCLAIMED(id) "char(1) || " id

char *
gk_database_dup_user_name (sqlite3_stmt *row, int column, int user)
{
  return user == GK_GUEST ? g_strdup (_ ("Guest")) : gk_database_dup_column (row, column);
}

static void
read_user (sqlite3_stmt *row, gpointer users)
{
  int id = sqlite3_column_int (row, 0);
  g_autofree char *name = gk_database_dup_user_name (row, 1, id);

  g_ptr_array_add (
    users, gk_user_new (id, name, gk_character_find ((const char *) sqlite3_column_text (row, 2)),
                        sqlite3_column_int64 (row, 3)));
}

gboolean
gk_database_list_users (GkDatabase *self, GPtrArray *users, GError **error)
{
  return gk_database_query (self, read_user, users, error, SELECT_USERS, "");
}

gboolean
gk_database_get_last_user (GkDatabase *self, int *user, GError **error)
{
  return gk_database_query (self, gk_database_read_int, user, error,
                            "SELECT id FROM users WHERE is_current", "");
}

gboolean
gk_database_add_user_if_missing (GkDatabase *self, const GkUser *user, GError **error)
{
  return gk_database_run (
    self, error,
    "INSERT INTO users (id, name, name_key, character) "
    "SELECT ?1, ?2, " UNCLAIMED ("?1") ", ?3 "
                                       "WHERE NOT EXISTS (SELECT 1 FROM users WHERE id = ?1)",
    "iss", user->id, user->name, user->character->id);
}

gboolean
gk_database_update_users (GkDatabase *self, GkChangeKind kind, const GkUser *user, GError **error)
{
  switch (kind)
    {
    case GK_CHANGE_SWITCH_USER:
      return gk_database_run (
        self, error, "UPDATE users SET is_current = (id = ?1) WHERE is_current <> (id = ?1)", "i",
        user->id);
    case GK_CHANGE_NAME:
      return gk_database_run (
        self, error, "UPDATE users SET name = ?, name_key = " UNCLAIMED ("id") " WHERE id = ?",
        "si", user->name, user->id);
    case GK_CHANGE_CHARACTER:
      return gk_database_run (self, error, "UPDATE users SET character = ? WHERE id = ?", "si",
                              user->character->id, user->id);
    case GK_CHANGE_DELETED:
      return gk_database_run (
        self, error,
        "UPDATE users SET deleted_at = ?, name_key = " UNCLAIMED ("id") " WHERE id = ?", "li",
        user->deleted_at, user->id);
    case GK_CHANGE_PURGE_USERS:
      return gk_database_run (self, error, "DELETE FROM users WHERE deleted_at", "");
    default:
      g_return_val_if_reached (FALSE);
    }
}

/* Moves all of @duplicate's data to @user, and removes @duplicate. */
static gboolean
merge (GkDatabase *self, int user, int duplicate, GError **error)
{
  static const char *const steps[] = {
    "UPDATE scores SET user = ?1 WHERE user = ?2",
    "UPDATE saves SET user = ?1 WHERE user = ?2",
    ("INSERT INTO medals SELECT ?1, game, level, medals FROM medals WHERE user = ?2 "
     "ON CONFLICT DO UPDATE SET medals = medals | excluded.medals"),
    ("INSERT INTO furthest SELECT ?1, game, level FROM furthest WHERE user = ?2 "
     "ON CONFLICT DO UPDATE SET level = max(level, excluded.level)"),
    "UPDATE OR REPLACE trophies SET user = ?1 WHERE user = ?2",
    "UPDATE OR REPLACE legs SET user = ?1 WHERE user = ?2",
    ("UPDATE users SET name = twin.name, character = twin.character,"
     "  is_current = users.is_current OR twin.is_current "
     "FROM users twin WHERE users.id = ?1 AND twin.id = ?2"),
    "DELETE FROM users WHERE id = ?2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (!gk_database_run (self, error, steps[i], "ii", user, duplicate))
      return FALSE;
  return TRUE;
}

static gboolean
claim_name (GkDatabase *self, const GkUser *user, GError **error)
{
  int duplicate = GK_NOBODY;

  return gk_database_query (self, gk_database_read_int, &duplicate, error,
                            "SELECT id FROM users WHERE name_key = ?", "s", user->key) &&
         (duplicate == GK_NOBODY || merge (self, user->id, duplicate, error)) &&
         gk_database_run (self, error, "UPDATE users SET name_key = ? WHERE id = ?", "si",
                          user->key, user->id);
}

gboolean
gk_database_claim_names (GkDatabase *self, GError **error)
{
  g_autoptr (GPtrArray) users = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean ok = gk_database_query (self, read_user, users, error,
                                   SELECT_USERS "WHERE name_key < char(2) AND NOT deleted_at", "");

  for (guint i = 0; ok && i < users->len; i++)
    ok = claim_name (self, users->pdata[i], error);
  return ok;
}
