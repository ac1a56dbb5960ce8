#include "model/gk-users.h"

#include "core/gk-error.h"
#include "model/gk-characters.h"
#include "model/gk-name.h"

#include <glib/gi18n.h>

struct _GkUsers
{
  GObject parent_instance;

  GkStore *store;
  GListStore *list;
  GkUser *current;
};

G_DEFINE_FINAL_TYPE (GkUsers, gk_users, G_TYPE_OBJECT)

enum
{
  PROP_CURRENT = 1,
};

/* Reads the users afresh. @current is who plays now, or GK_NOBODY for whoever played last. */
static gboolean
reload (GkUsers *self, int current, GError **error)
{
  g_autoptr (GPtrArray) users = gk_store_list_users (self->store, error);

  if (users == NULL)
    return FALSE;

  g_set_object (&self->current, users->pdata[0]);
  for (guint i = 0; i < users->len; i++)
    {
      GkUser *user = users->pdata[i];

      if (current == GK_NOBODY ? user->is_current : user->id == current)
        g_set_object (&self->current, user);
    }

  g_list_store_splice (self->list, 0, g_list_model_get_n_items (G_LIST_MODEL (self->list)),
                       users->pdata, users->len);
  g_object_notify (G_OBJECT (self), "current");
  return TRUE;
}

static gboolean
take_edit (GkUsers *self, GError **error)
{
  g_signal_emit_by_name (self, "edited");
  return reload (self, self->current->id, error);
}

gboolean
gk_users_refresh (GkUsers *self, GError **error)
{
  return reload (self, gk_store_find_user (self->store, self->current->name), error);
}

GkUsers *
gk_users_new (GkStore *store, GError **error)
{
  g_autoptr (GkUsers) self = g_object_new (GK_TYPE_USERS, NULL);

  self->store = g_object_ref (store);
  return reload (self, GK_NOBODY, error) ? g_steal_pointer (&self) : NULL;
}

GListModel *
gk_users_get_list (GkUsers *self)
{
  return G_LIST_MODEL (self->list);
}

GkUser *
gk_users_get_current (GkUsers *self)
{
  return self->current;
}

GkUser *
gk_users_get (GkUsers *self, int user)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->list)); i++)
    {
      g_autoptr (GkUser) candidate = g_list_model_get_item (G_LIST_MODEL (self->list), i);

      if (candidate->id == user)
        return candidate;
    }
  g_return_val_if_reached (NULL);
}

static char *
clean_free_name (GkUsers *self, const char *typed, int user, GError **error)
{
  g_autofree char *name = gk_name_clean (typed, error);
  int owner = name != NULL ? gk_store_find_user (self->store, name) : GK_NOBODY;

  if (owner == GK_NOBODY || owner == user)
    return g_steal_pointer (&name);

  g_set_error_literal (error, GK_ERROR, GK_ERROR_NAME_TAKEN, _ ("That name is taken."));
  return NULL;
}

gboolean
gk_users_check_name (GkUsers *self, const char *typed, int user, GError **error)
{
  g_autofree char *name = clean_free_name (self, typed, user, error);

  return name != NULL;
}

int
gk_users_find (GkUsers *self, const char *typed)
{
  g_autofree char *name = gk_name_clean (typed, NULL);
  int user = name != NULL ? gk_store_find_user (self->store, name) : GK_NOBODY;

  return user != GK_GUEST ? user : GK_NOBODY;
}

gboolean
gk_users_create (GkUsers *self, const char *typed, GError **error)
{
  g_autofree char *name = clean_free_name (self, typed, GK_NOBODY, error);
  const GkEntry *character =
    self->current->id == GK_GUEST ? self->current->character : gk_character_find (NULL);
  int user = name != NULL ? gk_store_add_user (self->store, name, character, error) : GK_NOBODY;

  gboolean ok = user != GK_NOBODY && gk_users_switch (self, user, error);

  if (user != GK_NOBODY)
    g_signal_emit_by_name (self, "edited");
  return ok;
}

gboolean
gk_users_switch (GkUsers *self, int user, GError **error)
{
  return reload (self, user, error) && gk_store_set_current_user (self->store, user, error);
}

gboolean
gk_users_rename (GkUsers *self, int user, const char *typed, GError **error)
{
  g_autofree char *name = clean_free_name (self, typed, user, error);

  return name != NULL && gk_store_rename_user (self->store, user, name, error) &&
         take_edit (self, error);
}

gboolean
gk_users_delete (GkUsers *self, int user, GError **error)
{
  return gk_store_delete_user (self->store, user, error) && take_edit (self, error);
}

gboolean
gk_users_set_character (GkUsers *self, const GkEntry *character, GError **error)
{
  return gk_store_set_character (self->store, self->current->id, character, error) &&
         take_edit (self, error);
}

static void
gk_users_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GK_USERS (object)->current);
}

static void
gk_users_finalize (GObject *object)
{
  GkUsers *self = GK_USERS (object);

  g_clear_object (&self->store);
  g_clear_object (&self->list);
  g_clear_object (&self->current);

  G_OBJECT_CLASS (gk_users_parent_class)->finalize (object);
}

static void
gk_users_class_init (GkUsersClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gk_users_get_property;
  object_class->finalize = gk_users_finalize;

  g_object_class_install_property (object_class, PROP_CURRENT,
                                   g_param_spec_object ("current", NULL, NULL, GK_TYPE_USER,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("edited", GK_TYPE_USERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_users_init (GkUsers *self)
{
  self->list = g_list_store_new (GK_TYPE_USER);
}
