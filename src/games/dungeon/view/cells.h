/* The lit, coloured cells of the floor, which change once a turn at most. */
#pragma once

#include "games/dungeon/rules/world.h"
#include "view/paint/gk-painter.h"

typedef struct DunCells DunCells;

DunCells *dun_cells_new (void);
void dun_cells_free (DunCells *self);

/* Works out how the cells that the party knows look now. */
void dun_cells_update (DunCells *self, const Dungeon *game, gboolean high_contrast);

/* A cell's middle is at its x and y. They are kept in tiles, and only those in view that have
 * changed are baked again. */
void dun_cells_paint (DunCells *self, GkPainter *painter);

static inline GkPoint
dun_spot (int cell)
{
  return (GkPoint) { dun_x (cell), dun_y (cell) };
}
