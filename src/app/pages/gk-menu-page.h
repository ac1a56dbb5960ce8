/* The main menu, with a card for each game. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkMenuPage, gk_menu_page, GK, MENU_PAGE, GkPage)
