/* The list of users, and the current user. */
#pragma once

#include "model/storage/gk-store.h"

#define GK_TYPE_USERS (gk_users_get_type ())
G_DECLARE_FINAL_TYPE (GkUsers, gk_users, GK, USERS, GObject)

GkUsers *gk_users_new (GkStore *store);

/* Lists of GkUser, owned by @self. The first has the guest, and then the other users sorted by
 * name. The second has the users whose deletion can still be undone, the most recently deleted
 * last. */
GListModel *gk_users_get_list (GkUsers *self);
GListModel *gk_users_get_deleted (GkUsers *self);

/* Never NULL. The store owns the GkUser, and replaces it when that user changes. */
GkUser *gk_users_get_current (GkUsers *self);

/* The user with the id @user, or NULL if they are deleted or do not exist. */
GkUser *gk_users_get (GkUsers *self, int user);

/* Whether @typed is a valid and available name for @user. Pass GK_NOBODY for a new user. */
gboolean gk_users_check_name (GkUsers *self, const char *typed, int user, GError **error);

/* The id of the user called @typed, or GK_NOBODY. It never finds the guest. */
int gk_users_find (GkUsers *self, const char *typed);

/* The character that a new user gets: the guest's while the guest is playing, or else the default.
 */
const GkEntry *gk_users_get_new_character (GkUsers *self);

/* Adds a user and switches to them. */
gboolean gk_users_create (GkUsers *self, const char *typed, GError **error);

/* Sets the current user's character. */
void gk_users_set_character (GkUsers *self, const GkEntry *character);

/* These do nothing if @user no longer exists, since another process may have deleted them. The
 * guest can't be renamed or deleted. */
void gk_users_switch (GkUsers *self, int user);
gboolean gk_users_rename (GkUsers *self, int user, const char *typed, GError **error);
void gk_users_delete (GkUsers *self, int user);

/* Restores a deleted user with all their data. If the name has been taken since, a number is added
 * to it. */
void gk_users_undelete (GkUsers *self, int user);
