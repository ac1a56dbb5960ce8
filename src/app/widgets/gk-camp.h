/* GkCamp: a picture of the user's hero at a campfire, with a hooded friend. */
#pragma once

#include "core/gk-content.h"

#include <adwaita.h>

#define GK_TYPE_CAMP (gk_camp_get_type ())
G_DECLARE_FINAL_TYPE (GkCamp, gk_camp, GK, CAMP, AdwBin)

void gk_camp_show (GkCamp *self, const GkEntry *character);
