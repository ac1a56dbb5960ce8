/* GkVictoryPage: plays the game's victory scene, and then opens the result page. */
#pragma once

#include "app/pages/gk-page.h"

#define GK_TYPE_VICTORY_PAGE (gk_victory_page_get_type ())
G_DECLARE_FINAL_TYPE (GkVictoryPage, gk_victory_page, GK, VICTORY_PAGE, GkPage)

/* Whether @run, which may be NULL, has been won by a player in a game that has a scene. */
gboolean gk_victory_page_can_show (GkRun *run);
