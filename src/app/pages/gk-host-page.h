/* The page that shows the address, port and join code while the host waits for a friend. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkHostPage, gk_host_page, GK, HOST_PAGE, GkPage)
