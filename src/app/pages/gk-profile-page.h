#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkProfilePage, gk_profile_page, GK, PROFILE_PAGE, GkPage)
