/* The picture of the floor. It follows the game, and ticks only while something in it moves.
 *
 * Signal: "cell-pressed", with the cell. */
#pragma once

#include "model/gk-game.h"

#include <gtk/gtk.h>

#define DUN_TYPE_MAP (dun_map_get_type ())
G_DECLARE_FINAL_TYPE (DunMap, dun_map, DUN, MAP, GtkDrawingArea)

void dun_map_set_game (DunMap *self, GkGame *game);

/* Puts brackets round @cell, which may be GK_NO_CELL, and keeps it in view. */
void dun_map_set_cursor (DunMap *self, int cell);

/* Draws a line to the cursor from @card, which lies over the map and may be NULL. */
void dun_map_set_card (DunMap *self, GtkWidget *card);

void dun_map_zoom (DunMap *self, int steps);

/* Whether @cell is in the left half of the view. */
gboolean dun_map_is_on_left (DunMap *self, int cell);
