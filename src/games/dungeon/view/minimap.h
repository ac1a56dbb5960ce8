/* A small map of the floor, as far as the heroes know it. A click on it activates "dungeon.go". */
#pragma once

#include "model/run/gk-run.h"

#include <gtk/gtk.h>

#define DUN_TYPE_MINIMAP (dun_minimap_get_type ())
G_DECLARE_FINAL_TYPE (DunMinimap, dun_minimap, DUN, MINIMAP, GtkDrawingArea)

/* Call it once, before the map is shown. */
void dun_minimap_start (DunMinimap *self, GkRun *run);
