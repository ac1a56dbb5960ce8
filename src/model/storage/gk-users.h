/* The people who play here, and which of them is playing now. */
#pragma once

#include "model/storage/gk-store.h"

#define GK_TYPE_USERS (gk_users_get_type ())
G_DECLARE_FINAL_TYPE (GkUsers, gk_users, GK, USERS, GObject)

GkUsers *gk_users_new (GkStore *store);

/* Lists of GkUser: the guest and then the others by name; and those whose deletion can still be
 * undone, the latest last. */
GListModel *gk_users_get_list (GkUsers *self);
GListModel *gk_users_get_deleted (GkUsers *self);

GkUser *gk_users_get_current (GkUsers *self);

/* NULL if there is no such user any more. */
GkUser *gk_users_get (GkUsers *self, int user);

/* Whether @user could be called @typed. GK_NOBODY asks for a user who does not exist yet. */
gboolean gk_users_check_name (GkUsers *self, const char *typed, int user, GError **error);

/* The user, other than the guest, who has the name @typed, or GK_NOBODY. */
int gk_users_find (GkUsers *self, const char *typed);

/* Adds a user and switches to them. One who was the guest until now keeps their character. */
gboolean gk_users_create (GkUsers *self, const char *typed, GError **error);

void gk_users_set_character (GkUsers *self, const GkEntry *character);

/* These do nothing to a user who has gone, as another process may have seen to. */
void gk_users_switch (GkUsers *self, int user);
gboolean gk_users_rename (GkUsers *self, int user, const char *typed, GError **error);
void gk_users_delete (GkUsers *self, int user);

/* Brings a deleted user back with all that they had. A name that has been taken gets a number. */
void gk_users_undelete (GkUsers *self, int user);
