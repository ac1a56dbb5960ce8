/* The widget that draws the floor.
 *
 * Signals: "cell-pressed" and "cell-hovered", with the cell, or GK_NO_CELL outside the floor. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "view/gk-canvas.h"

#define DUN_TYPE_MAP (dun_map_get_type ())
G_DECLARE_FINAL_TYPE (DunMap, dun_map, DUN, MAP, GkCanvas)

/* Redraws the map from the state of the run. Call it after each step. */
void dun_map_refresh (DunMap *self);

/* @outlook must stay valid until it is replaced. */
void dun_map_set_outlook (DunMap *self, const DunOutlook *outlook);

/* Puts brackets round @cell, which may be GK_NO_CELL, and keeps it in view. */
void dun_map_set_cursor (DunMap *self, int cell);

/* Draws a line to the cursor from @card, which lies over the map and may be NULL. */
void dun_map_set_card (DunMap *self, GtkWidget *card);

/* Zooms in by @steps, or out if that is negative. */
void dun_map_zoom (DunMap *self, int steps);

/* Whether @cell is in the left half of the view. */
gboolean dun_map_is_on_left (DunMap *self, int cell);
