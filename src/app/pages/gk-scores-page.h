/* The leaderboard page: the top 10, the user's rank and own scores, and their medals. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkScoresPage, gk_scores_page, GK, SCORES_PAGE, GkPage)

/* Switches to the table of the user's own scores. */
void gk_scores_page_show_own_scores (GkScoresPage *self);
