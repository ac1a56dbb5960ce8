/* Furnishings, which the pictures look adds to rooms and the rules know nothing of. Whatever looks
 * solid stands on a wall's cell, and whatever is on the floor is flat or small. */
#pragma once

#include "games/dungeon/generate/generate.h"
#include "games/dungeon/view/paint/look.h"

/* Fills @furnishings, a DunFurnishing for each cell, from the terrain that the heroes know. */
void dun_furnish (const Dungeon *game, const DunLayout *layout, guint8 *furnishings);

/* Paints the inlay that is centred on the cell at (@x, @y), if there is one. */
void dun_paint_inlay (const DunGround *ground, GkPainter *painter, int x, int y);

/* The same for the other kinds. */
void dun_paint_furnishing (const DunGround *ground, GkPainter *painter, int x, int y);
