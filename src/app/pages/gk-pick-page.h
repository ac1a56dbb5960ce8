#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkPickPage, gk_pick_page, GK, PICK_PAGE, GkPage)
