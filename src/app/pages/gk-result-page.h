/* The page shown after a run: how it ended, how far it got, and what to do next. Its parts are
 * the widgets in app/ending. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkResultPage, gk_result_page, GK, RESULT_PAGE, GkPage)
