#include "model/gk-store-users.h"

#include "model/gk-characters.h"
#include "model/gk-name.h"
#include "model/gk-store-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (GkUser, gk_user, G_TYPE_OBJECT)

static void
gk_user_finalize (GObject *object)
{
  g_free (GK_USER (object)->name);

  G_OBJECT_CLASS (gk_user_parent_class)->finalize (object);
}

static void
gk_user_class_init (GkUserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_user_finalize;
}

static void
gk_user_init (GkUser *self)
{
}

char *
gk_store_dup_user_name (sqlite3_stmt *row, int column, int user)
{
  return user == GK_GUEST ? g_strdup (_ ("Guest")) : gk_store_dup_column (row, column);
}

static void
read_user (sqlite3_stmt *row, gpointer users)
{
  GkUser *user = g_object_new (GK_TYPE_USER, NULL);

  user->id = sqlite3_column_int (row, 0);
  user->name = gk_store_dup_user_name (row, 1, user->id);
  user->character = gk_character_find ((const char *) sqlite3_column_text (row, 2));
  user->is_current = sqlite3_column_int (row, 3);
  g_ptr_array_add (users, user);
}

static int
compare_users (gconstpointer a, gconstpointer b)
{
  const GkUser *first = *(GkUser *const *) a;
  const GkUser *second = *(GkUser *const *) b;

  if (first->id == GK_GUEST || second->id == GK_GUEST)
    return first->id - second->id;
  return g_utf8_collate (first->name, second->name);
}

GPtrArray *
gk_store_list_users (GkStore *self, GError **error)
{
  g_autoptr (GPtrArray) users = g_ptr_array_new_with_free_func (g_object_unref);

  if (!gk_store_query (self, read_user, users, error,
                       "SELECT id, name, character, is_current FROM users", ""))
    return NULL;
  g_ptr_array_sort (users, compare_users);
  return g_steal_pointer (&users);
}

int
gk_store_find_user (GkStore *self, const char *name)
{
  g_autofree char *key = gk_name_to_key (name);
  g_autofree char *guest_key = gk_name_to_key (_ ("Guest"));
  int user = g_str_equal (key, guest_key) ? GK_GUEST : GK_NOBODY;

  gk_store_query (self, gk_store_read_int, &user, NULL, "SELECT id FROM users WHERE name_key = ?",
                  "s", key);
  return user;
}

int
gk_store_add_user (GkStore *self, const char *name, const GkEntry *character, GError **error)
{
  g_autofree char *key = gk_name_to_key (name);
  int user = GK_NOBODY;

  if (!gk_store_query (
        self, gk_store_read_int, &user, error,
        "INSERT INTO users (name, name_key, character) VALUES (?, ?, ?) RETURNING id", "sss", name,
        key, character->id))
    return GK_NOBODY;
  return user;
}

gboolean
gk_store_rename_user (GkStore *self, int user, const char *name, GError **error)
{
  g_autofree char *key = gk_name_to_key (name);

  g_return_val_if_fail (user != GK_GUEST, FALSE);

  return gk_store_run (self, error, "UPDATE users SET name = ?, name_key = ? WHERE id = ?", "ssi",
                       name, key, user);
}

gboolean
gk_store_delete_user (GkStore *self, int user, GError **error)
{
  g_return_val_if_fail (user != GK_GUEST, FALSE);

  return gk_store_run (self, error, "DELETE FROM users WHERE id = ?", "i", user);
}

gboolean
gk_store_set_character (GkStore *self, int user, const GkEntry *character, GError **error)
{
  return gk_store_run (self, error, "UPDATE users SET character = ? WHERE id = ?", "si",
                       character->id, user);
}

gboolean
gk_store_set_current_user (GkStore *self, int user, GError **error)
{
  return gk_store_run (self, error,
                       "UPDATE users SET is_current = (id = ?1) WHERE is_current <> (id = ?1)", "i",
                       user);
}
