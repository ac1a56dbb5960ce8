/* The page where a friend enters the host's address, port and join code. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkJoinPage, gk_join_page, GK, JOIN_PAGE, GkPage)
