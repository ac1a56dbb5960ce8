/* The page with the current user's statistics for one game, and a chart of their scores. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkProfilePage, gk_profile_page, GK, PROFILE_PAGE, GkPage)
