/* The page for switching, creating, renaming and deleting users. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkUsersPage, gk_users_page, GK, USERS_PAGE, GkPage)
