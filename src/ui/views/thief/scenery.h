/* The backdrop with the border on it, and where the arena lies in a canvas. */
#pragma once

#include "ui/views/thief/scene.h"

/* Orders the setting of @stage for a canvas of this size, in device pixels. */
void thief_scenery_order (GkSceneryShop *shop,
                          int stage,
                          const GkEntry *character,
                          int width,
                          int height);

/* The device pixel of such a canvas at which the arena's corner lies. */
GkPoint thief_scenery_get_origin (int unit, int width, int height);
