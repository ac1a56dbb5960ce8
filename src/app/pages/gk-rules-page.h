/* The page that explains a game: its goal, its controls and its content tables. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkRulesPage, gk_rules_page, GK, RULES_PAGE, GkPage)
