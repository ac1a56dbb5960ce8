/* GkUserRow: one row in the list of users. Its buttons activate users.rename and users.delete with
 * the user's id. */
#pragma once

#include "model/storage/gk-overview.h"

#include <gtk/gtk.h>

#define GK_TYPE_USER_ROW (gk_user_row_get_type ())
G_DECLARE_FINAL_TYPE (GkUserRow, gk_user_row, GK, USER_ROW, GtkBox)

void gk_user_row_show (GkUserRow *self,
                       const GkUser *user,
                       const GkOverview *overview,
                       gboolean is_current);
