/* The widget that draws the floor.
 *
 * Signals: "cell-pressed" and "cell-hovered", with the cell, or GK_NO_CELL outside the floor. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/paint/look.h"
#include "view/gk-canvas.h"

#define DUN_TYPE_MAP (dun_map_get_type ())
G_DECLARE_FINAL_TYPE (DunMap, dun_map, DUN, MAP, GkCanvas)

/* Redraws the map from the state of the run. Call it after each step. */
void dun_map_refresh (DunMap *self);

/* @outlook must stay valid until it is replaced. */
void dun_map_set_outlook (DunMap *self, const DunOutlook *outlook);

/* Puts brackets round @cell, which may be GK_NO_CELL, and keeps it in view. */
void dun_map_set_cursor (DunMap *self, int cell);

/* Lights @cell, which may be GK_NO_CELL, and names it. The pointer does this too. */
void dun_map_highlight (DunMap *self, int cell);

void dun_map_set_look (DunMap *self, const DunLook *look);

/* Draws a line to the cursor from @card, which lies over the map and may be NULL. */
void dun_map_set_card (DunMap *self, GtkWidget *card);

/* Zooms in by @steps, or out if that is negative. */
void dun_map_zoom (DunMap *self, int steps);

/* Whether @widget lies over the cursor or over a monster that is shown. */
gboolean dun_map_is_buried_by (DunMap *self, GtkWidget *widget);

/* -1 if @cell is left of the middle of the view, 1 if it is right of it, and 0 if it is about
 * there. */
int dun_map_get_side (DunMap *self, int cell);
