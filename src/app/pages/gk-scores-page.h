#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkScoresPage, gk_scores_page, GK, SCORES_PAGE, GkPage)

void gk_scores_page_turn_to_own (GkScoresPage *self);
