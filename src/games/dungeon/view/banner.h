/* The banner over the map. It has the health of a guardian that is being fought, and for a few
 * seconds the title of a new zone, guardian, form or stage. It takes no input. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

#define DUN_TYPE_BANNER (dun_banner_get_type ())
G_DECLARE_FINAL_TYPE (DunBanner, dun_banner, DUN, BANNER, GtkBox)

/* Shows the guardian as it is now, and the title of whatever has begun since the last call. */
void dun_banner_show (DunBanner *self, const DunViewpoint *view, const DunOutlook *outlook);

/* Takes the title away early, as it hides part of the map. */
void dun_banner_hurry (DunBanner *self);

/* Hides any title at once. */
void dun_banner_skip (DunBanner *self);

/* Whether it has a guardian's health bar. */
gboolean dun_banner_shows_guardian (DunBanner *self);
