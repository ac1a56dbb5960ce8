/* The page that starts an unranked run with a chosen seed and level. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkPracticePage, gk_practice_page, GK, PRACTICE_PAGE, GkPage)
