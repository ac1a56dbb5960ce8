/* Paints a background under a light map. */
#pragma once

#include "view/paint/gk-tiles.h"

/* Covers @painter's view as gk_tiles_paint() does, but fades the tiles to GK_VOID where @light has
 * little light. That is a map from light-map.h, which must not change afterwards. */
void lab_dimming_paint (const GkTiles *tiles, GkPainter *painter, cairo_surface_t *light);
