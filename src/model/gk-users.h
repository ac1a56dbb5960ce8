/* The people who play here, and which of them is playing now. */
#pragma once

#include "model/gk-store-users.h"

/* Notifies "current" when it is another user, or the same one with a new name or character. Emits
 * "edited" when a user has been added, changed or deleted. */
#define GK_TYPE_USERS (gk_users_get_type ())
G_DECLARE_FINAL_TYPE (GkUsers, gk_users, GK, USERS, GObject)

GkUsers *gk_users_new (GkStore *store, GError **error);

/* Reads the store again, in which the users may now have other ids. */
gboolean gk_users_refresh (GkUsers *self, GError **error);

/* A list of GkUser, with the guest first. */
GListModel *gk_users_get_list (GkUsers *self);
GkUser *gk_users_get_current (GkUsers *self);
GkUser *gk_users_get (GkUsers *self, int user);

/* Whether @user could be called @typed. GK_NOBODY asks for a user who does not exist yet. */
gboolean gk_users_check_name (GkUsers *self, const char *typed, int user, GError **error);

/* The user, other than the guest, who has the name @typed, or GK_NOBODY. */
int gk_users_find (GkUsers *self, const char *typed);

/* Adds a user and switches to them. One who was the guest until now keeps their character. */
gboolean gk_users_create (GkUsers *self, const char *typed, GError **error);

/* The switch holds even if it can't be remembered, which is all that an error means. */
gboolean gk_users_switch (GkUsers *self, int user, GError **error);

gboolean gk_users_rename (GkUsers *self, int user, const char *typed, GError **error);
gboolean gk_users_delete (GkUsers *self, int user, GError **error);
gboolean gk_users_set_character (GkUsers *self, const GkEntry *character, GError **error);
