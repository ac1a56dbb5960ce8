/* The page that plays the last moments of a lost run, and then a way out of them. */
#pragma once

#include "app/pages/gk-watch-page.h"

#define GK_TYPE_WAY_OUT_PAGE (gk_way_out_page_get_type ())
G_DECLARE_FINAL_TYPE (GkWayOutPage, gk_way_out_page, GK, WAY_OUT_PAGE, GkWatchPage)
