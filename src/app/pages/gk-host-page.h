/* The page that shows the address, port and join code while the host waits for a friend. */
#pragma once

#include "app/pages/gk-page.h"

#define GK_TYPE_HOST_PAGE (gk_host_page_get_type ())
G_DECLARE_FINAL_TYPE (GkHostPage, gk_host_page, GK, HOST_PAGE, GkPage)
