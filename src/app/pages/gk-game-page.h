/* The page where a run is played: the HUD, the game's widget, hints and the pause screen. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkGamePage, gk_game_page, GK, GAME_PAGE, GkPage)
