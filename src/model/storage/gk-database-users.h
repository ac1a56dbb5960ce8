/* The table of users. A name that is written stays unclaimed until gk_database_claim_names(). */
#pragma once

#include "model/storage/gk-database.h"
#include "model/storage/gk-user.h"

/* Adds every user to @users, the deleted too. */
gboolean gk_database_list_users (GkDatabase *self, GPtrArray *users, GError **error);

/* Sets @user to the one who was last switched to, if there is one. */
gboolean gk_database_get_last_user (GkDatabase *self, int *user, GError **error);

gboolean gk_database_add_user_if_missing (GkDatabase *self, const GkUser *user, GError **error);

/* Each of these writes one thing about @user. */
gboolean gk_database_set_last_user (GkDatabase *self, const GkUser *user, GError **error);
gboolean gk_database_set_name (GkDatabase *self, const GkUser *user, GError **error);
gboolean gk_database_set_character (GkDatabase *self, const GkUser *user, GError **error);
gboolean gk_database_set_deleted (GkDatabase *self, const GkUser *user, GError **error);

/* Removes the deleted users for good, with their scores, medals and saves. */
gboolean gk_database_purge_users (GkDatabase *self, GError **error);

/* A name may have been given while the file could not be read, and be taken there. The two are then
 * one user, under the id of the newcomer, which is the one that the window knows. */
gboolean gk_database_claim_names (GkDatabase *self, GError **error);
