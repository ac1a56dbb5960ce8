/* The page that lists the keyboard shortcuts, with the user's bindings as their layout has them. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkShortcutsPage, gk_shortcuts_page, GK, SHORTCUTS_PAGE, GkPage)
