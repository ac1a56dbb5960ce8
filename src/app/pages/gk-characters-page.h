/* The page where the user chooses their character. */
#pragma once

#include "app/pages/gk-page.h"

G_DECLARE_FINAL_TYPE (GkCharactersPage, gk_characters_page, GK, CHARACTERS_PAGE, GkPage)
