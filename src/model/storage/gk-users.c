#include "model/storage/gk-users.h"

#include "core/gk-error.h"
#include "model/storage/gk-characters.h"
#include "model/storage/gk-name.h"

#include <glib/gi18n.h>

/* Random ids start here, to avoid those of database format 1, which counted up from 1. */
#define MIN_RANDOM_ID (1 << 20)

/* The guest's name_key in the database, whatever the language. */
#define GUEST_KEY "guest"

struct _GkUsers
{
  GObject parent_instance;

  GkStore *store;
  GListStore *list;
  GListStore *deleted;
};

G_DEFINE_FINAL_TYPE (GkUsers, gk_users, G_TYPE_OBJECT)

static const GkOverview *
get_overview (GkUsers *self)
{
  return gk_store_get_overview (self->store);
}

static int
compare_users (gconstpointer a, gconstpointer b)
{
  const GkUser *first = *(GkUser *const *) a;
  const GkUser *second = *(GkUser *const *) b;

  if (first->deleted_at != second->deleted_at)
    return first->deleted_at < second->deleted_at ? -1 : 1;
  if (first->id == GK_GUEST || second->id == GK_GUEST)
    return first->id - second->id;
  return strcmp (first->sort_key, second->sort_key);
}

static void
fill_list (GkUsers *self, GListStore *list, gboolean with_deleted)
{
  GPtrArray *all = get_overview (self)->users;
  g_autoptr (GPtrArray) users = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if ((GK_USER (all->pdata[i])->deleted_at != 0) == with_deleted)
      g_ptr_array_add (users, all->pdata[i]);
  g_ptr_array_sort (users, compare_users);
  g_list_store_splice (list, 0, g_list_model_get_n_items (G_LIST_MODEL (list)), users->pdata,
                       users->len);
}

static void
fill_lists (GkUsers *self)
{
  fill_list (self, self->list, FALSE);
  fill_list (self, self->deleted, TRUE);
}

/* Takes ownership of @user. */
static void
change (GkUsers *self, GkChangeKind kind, GkUser *user)
{
  gk_store_change (self->store, (GkChange) { kind, user });
  fill_lists (self);
}

GkUsers *
gk_users_new (GkStore *store)
{
  g_return_val_if_fail (GK_IS_STORE (store), NULL);

  GkUsers *self = g_object_new (GK_TYPE_USERS, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (store, "reloaded", G_CALLBACK (fill_lists), self, G_CONNECT_SWAPPED);
  fill_lists (self);
  return self;
}

GListModel *
gk_users_get_list (GkUsers *self)
{
  g_return_val_if_fail (GK_IS_USERS (self), NULL);

  return G_LIST_MODEL (self->list);
}

GListModel *
gk_users_get_deleted (GkUsers *self)
{
  g_return_val_if_fail (GK_IS_USERS (self), NULL);

  return G_LIST_MODEL (self->deleted);
}

GkUser *
gk_users_get (GkUsers *self, int user)
{
  g_return_val_if_fail (GK_IS_USERS (self), NULL);

  GkUser *found = gk_overview_get_user (get_overview (self), user);

  return found != NULL && found->deleted_at == 0 ? found : NULL;
}

GkUser *
gk_users_get_current (GkUsers *self)
{
  g_return_val_if_fail (GK_IS_USERS (self), NULL);

  GkUser *last = gk_users_get (self, get_overview (self)->last_user);

  return last != NULL ? last : gk_users_get (self, GK_GUEST);
}

static int
find_owner (GkUsers *self, const char *name)
{
  g_autofree char *key = gk_name_to_key (name);
  const GkUser *user = gk_overview_find_user (get_overview (self), key);

  if (user != NULL)
    return user->id;
  return g_str_equal (key, GUEST_KEY) ? GK_GUEST : GK_NOBODY;
}

static char *
clean_available_name (GkUsers *self, const char *typed, int user, GError **error)
{
  g_autofree char *name = gk_name_clean (typed, error);
  int owner = name != NULL ? find_owner (self, name) : GK_NOBODY;

  if (owner == GK_NOBODY || owner == user)
    return g_steal_pointer (&name);

  g_set_error_literal (error, GK_ERROR, GK_ERROR_NAME_TAKEN, _ ("That name is taken."));
  return NULL;
}

gboolean
gk_users_check_name (GkUsers *self, const char *typed, int user, GError **error)
{
  g_return_val_if_fail (GK_IS_USERS (self), FALSE);
  g_return_val_if_fail (typed != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *name = clean_available_name (self, typed, user, error);

  return name != NULL;
}

int
gk_users_find (GkUsers *self, const char *typed)
{
  g_return_val_if_fail (GK_IS_USERS (self), GK_NOBODY);
  g_return_val_if_fail (typed != NULL, GK_NOBODY);

  g_autofree char *name = gk_name_clean (typed, NULL);
  int user = name != NULL ? find_owner (self, name) : GK_NOBODY;

  return user != GK_GUEST ? user : GK_NOBODY;
}

static int
generate_id (GkUsers *self)
{
  int id;

  do
    id = g_random_int_range (MIN_RANDOM_ID, G_MAXINT);
  while (gk_overview_get_user (get_overview (self), id) != NULL);
  return id;
}

const GkEntry *
gk_users_get_new_character (GkUsers *self)
{
  g_return_val_if_fail (GK_IS_USERS (self), NULL);

  const GkUser *current = gk_users_get_current (self);

  return current->id == GK_GUEST ? current->character : gk_character_find (NULL);
}

gboolean
gk_users_create (GkUsers *self, const char *typed, GError **error)
{
  g_return_val_if_fail (GK_IS_USERS (self), FALSE);
  g_return_val_if_fail (typed != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *name = clean_available_name (self, typed, GK_NOBODY, error);
  const GkEntry *character = gk_users_get_new_character (self);

  if (name != NULL)
    change (self, GK_CHANGE_SWITCH_USER, gk_user_new (generate_id (self), name, character, 0));
  return name != NULL;
}

void
gk_users_set_character (GkUsers *self, const GkEntry *character)
{
  g_return_if_fail (GK_IS_USERS (self));
  g_return_if_fail (character != NULL);

  const GkUser *user = gk_users_get_current (self);

  change (self, GK_CHANGE_CHARACTER, gk_user_new (user->id, user->name, character, 0));
}

void
gk_users_switch (GkUsers *self, int user)
{
  g_return_if_fail (GK_IS_USERS (self));

  if (gk_users_get (self, user) != NULL)
    change (self, GK_CHANGE_SWITCH_USER, g_object_ref (gk_users_get (self, user)));
}

gboolean
gk_users_rename (GkUsers *self, int user, const char *typed, GError **error)
{
  g_return_val_if_fail (GK_IS_USERS (self), FALSE);
  g_return_val_if_fail (typed != NULL, FALSE);
  g_return_val_if_fail (user != GK_GUEST, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  const GkUser *before = gk_users_get (self, user);
  g_autofree char *name = clean_available_name (self, typed, user, error);

  if (name != NULL && before != NULL)
    change (self, GK_CHANGE_NAME, gk_user_new (user, name, before->character, 0));
  return name != NULL;
}

void
gk_users_delete (GkUsers *self, int user)
{
  g_return_if_fail (GK_IS_USERS (self));
  g_return_if_fail (user != GK_GUEST);

  const GkUser *before = gk_users_get (self, user);
  gint64 now_ms = MAX (g_get_real_time () / 1000, 1);

  if (before != NULL)
    change (self, GK_CHANGE_DELETED, gk_user_new (user, before->name, before->character, now_ms));
}

/* An unused name such as "Aino 2" for "Aino". The name is shortened if the number does not fit. */
static char *
make_numbered_name (GkUsers *self, const char *name)
{
  g_autofree char *stem = g_strdup (name);

  for (int number = 2;;)
    {
      g_autofree char *typed = g_strdup_printf ("%s %d", stem, number);
      g_autoptr (GError) error = NULL;
      char *numbered = clean_available_name (self, typed, GK_NOBODY, &error);

      if (numbered != NULL)
        return numbered;
      if (error->code == GK_ERROR_NAME_TAKEN || stem[0] == '\0')
        number++;
      else
        *g_utf8_prev_char (stem + strlen (stem)) = '\0';
    }
}

void
gk_users_undelete (GkUsers *self, int user)
{
  g_return_if_fail (GK_IS_USERS (self));

  const GkUser *deleted = gk_overview_get_user (get_overview (self), user);

  if (deleted == NULL || deleted->deleted_at == 0)
    return;
  if (find_owner (self, deleted->name) > GK_GUEST)
    {
      g_autofree char *name = make_numbered_name (self, deleted->name);

      change (self, GK_CHANGE_NAME,
              gk_user_new (user, name, deleted->character, deleted->deleted_at));
      deleted = gk_overview_get_user (get_overview (self), user);
    }
  change (self, GK_CHANGE_DELETED, gk_user_new (user, deleted->name, deleted->character, 0));
}

static void
gk_users_finalize (GObject *object)
{
  GkUsers *self = GK_USERS (object);

  g_clear_object (&self->store);
  g_clear_object (&self->list);
  g_clear_object (&self->deleted);

  G_OBJECT_CLASS (gk_users_parent_class)->finalize (object);
}

static void
gk_users_class_init (GkUsersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_users_finalize;
}

static void
gk_users_init (GkUsers *self)
{
  self->list = g_list_store_new (GK_TYPE_USER);
  self->deleted = g_list_store_new (GK_TYPE_USER);
}
