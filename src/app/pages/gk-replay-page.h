/* The page that plays a whole replay. */
#pragma once

#include "app/pages/gk-watch-page.h"

#define GK_TYPE_REPLAY_PAGE (gk_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (GkReplayPage, gk_replay_page, GK, REPLAY_PAGE, GkWatchPage)
