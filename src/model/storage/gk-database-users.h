/* Reading and writing the users table.
 *
 * A name that has been written is not checked for uniqueness until gk_database_claim_names(). */
#pragma once

#include "model/storage/gk-change.h"
#include "model/storage/gk-database.h"

/* Adds a GkUser for every user to @users, including deleted users. */
gboolean gk_database_list_users (GkDatabase *self, GPtrArray *users, GError **error);

/* Sets @user to the id of the last user that was switched to, if there is one. */
gboolean gk_database_get_last_user (GkDatabase *self, int *user, GError **error);

gboolean gk_database_add_user_if_missing (GkDatabase *self, const GkUser *user, GError **error);

/* Writes the one property of @user that a change of @kind is about. GK_CHANGE_PURGE_USERS takes no
 * @user, and permanently removes the deleted users, with their scores, medals and saves. */
gboolean
gk_database_update_users (GkDatabase *self, GkChangeKind kind, const GkUser *user, GError **error);

/* Makes the newly written names unique. A name that was chosen while the file was unreadable may
 * already exist in the file. The two users are then merged under the new user's id, because that is
 * the id that the window uses. */
gboolean gk_database_claim_names (GkDatabase *self, GError **error);
