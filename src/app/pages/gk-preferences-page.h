/* The page for the settings: display, sound, speed, each game's options, and keys. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkPreferencesPage, gk_preferences_page, GK, PREFERENCES_PAGE, GkPage)
