/* The backdrop with the border on it, and where the arena lies in a canvas. */
#pragma once

#include "games/thief/view/scene.h"

/* Orders the setting of @stage for a canvas of this size, in device pixels. */
void thief_background_request (GkBackgroundCache *cache,
                               int stage,
                               const GkEntry *character,
                               int width,
                               int height,
                               gboolean high_contrast);

/* What such a canvas shows, in pixels from the arena's corner. */
cairo_rectangle_int_t thief_background_get_view (int unit, int width, int height);
