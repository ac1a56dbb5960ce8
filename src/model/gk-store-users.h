#pragma once

#include "core/gk-content.h"
#include "model/gk-store.h"

/* Every store has this user, who can't be renamed or deleted and is not in the top 10. */
#define GK_GUEST 0
#define GK_NOBODY (-1)

#define GK_TYPE_USER (gk_user_get_type ())
G_DECLARE_FINAL_TYPE (GkUser, gk_user, GK, USER, GObject)

/* A row as it was read. It is an object so that lists can hold it. */
struct _GkUser
{
  GObject parent_instance;

  int id;
  char *name;
  const GkEntry *character;
  gboolean is_current;
};

/* Every user: the guest, and then the others by name. */
GPtrArray *gk_store_list_users (GkStore *self, GError **error);

/* The user who has the name @name, however it is cased, or GK_NOBODY. */
int gk_store_find_user (GkStore *self, const char *name);

/* Returns the new user, or GK_NOBODY. */
int gk_store_add_user (GkStore *self, const char *name, const GkEntry *character, GError **error);

gboolean gk_store_rename_user (GkStore *self, int user, const char *name, GError **error);

/* Takes the user's scores, medals and saves with them. */
gboolean gk_store_delete_user (GkStore *self, int user, GError **error);

gboolean gk_store_set_character (GkStore *self, int user, const GkEntry *character, GError **error);
gboolean gk_store_set_current_user (GkStore *self, int user, GError **error);
