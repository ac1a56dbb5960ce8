/* The page shown after a run: its outcome, its score and its rank. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkResultPage, gk_result_page, GK, RESULT_PAGE, GkPage)
