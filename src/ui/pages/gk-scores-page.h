#pragma once

#include "ui/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkScoresPage, gk_scores_page, GK, SCORES_PAGE, GkPage)
