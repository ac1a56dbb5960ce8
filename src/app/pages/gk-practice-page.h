#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkPracticePage, gk_practice_page, GK, PRACTICE_PAGE, GkPage)
