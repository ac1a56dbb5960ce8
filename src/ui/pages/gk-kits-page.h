#pragma once

#include "ui/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkKitsPage, gk_kits_page, GK, KITS_PAGE, GkPage)
