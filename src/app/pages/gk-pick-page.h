/* The page where the player chooses a game's GK_OPTION_PICK, such as a kit, and its tier before a
 * run. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkPickPage, gk_pick_page, GK, PICK_PAGE, GkPage)
