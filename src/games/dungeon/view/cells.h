/* Draws the terrain with its lighting, and caches the result, which changes at most once a turn. */
#pragma once

#include "games/dungeon/rules/world.h"
#include "view/paint/gk-painter.h"

/* The appearance of every cell, and its cached images. */
typedef struct DunCells DunCells;

DunCells *dun_cells_new (void);
void dun_cells_free (DunCells *self);

/* Recomputes the colours and glyphs of the cells that the heroes know. */
void dun_cells_update (DunCells *self, const Dungeon *game, gboolean high_contrast);

/* Paints each cell centred on its x and y. The cells are cached in small images, and only those
 * that are in view and have changed are rendered again. */
void dun_cells_paint (DunCells *self, GkPainter *painter);

static inline GkPoint
dun_cell_centre (int cell)
{
  return (GkPoint) { dun_x (cell), dun_y (cell) };
}
