/* The lit, coloured cells of the floor, which change once a turn at most. */
#pragma once

#include "games/dungeon/world.h"
#include "ui/paint/gk-painter.h"

/* Paints those within @area, in cells, that the party knows. A cell's middle is at its x and y. */
void dun_cells_paint (GkPainter *painter,
                      const Dungeon *game,
                      const cairo_rectangle_int_t *area,
                      gboolean high_contrast);

static inline GkPoint
dun_spot (int cell)
{
  return (GkPoint){ dun_x (cell), dun_y (cell) };
}
