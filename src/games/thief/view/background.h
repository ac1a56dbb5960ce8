/* The cached background (a theme's backdrop and the border), and the arena's position in a
 * canvas. */
#pragma once

#include "games/thief/view/scene.h"

/* Asks @cache to render the background of @stage for a canvas of this size in device pixels. @ghost
 * is the character of a ghost, or NULL. */
void thief_background_request (GkBackgroundCache *cache,
                               int stage,
                               const GkEntry *character,
                               const GkEntry *ghost,
                               int width,
                               int height,
                               gboolean high_contrast);

/* The area that such a canvas shows, in pixels from the arena's top left corner. */
cairo_rectangle_int_t thief_background_get_view (int unit, int width, int height);
