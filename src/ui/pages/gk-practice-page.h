#pragma once

#include "ui/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkPracticePage, gk_practice_page, GK, PRACTICE_PAGE, GkPage)
