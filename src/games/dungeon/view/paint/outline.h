/* The outline of cells that join up, such as a pool or a mass of walls. */
#pragma once

#include "games/dungeon/view/paint/look.h"

/* The part of a cell that a shape covers: its whole width, from @top to @bottom. They are measured
 * downwards from the cell's middle. The two are equal for a cell that is not in the shape. */
typedef struct
{
  double top, bottom;
} DunSpan;

typedef DunSpan (*DunSpanFunc) (const DunGround *ground, int cell);

/* A shape, and how its outline differs from the edges of its cells. Lengths are in cells. */
typedef struct
{
  DunSpanFunc get_span;
  double inset;
  double radius; /* of its outer corners */
  GkPoint offset;
  double inner_radius; /* of its inner corners, for a shape of whole cells */
} DunOutline;

/* Makes the painter's path that of the part of the shape that is in or beside @area, which is
 * measured in cells. */
void dun_outline_trace (const DunOutline *outline,
                        const DunGround *ground,
                        GkPainter *painter,
                        cairo_rectangle_int_t area);

/* The same, and then fills it. */
void dun_outline_fill (const DunOutline *outline,
                       const DunGround *ground,
                       GkPainter *painter,
                       cairo_rectangle_int_t area,
                       GkColour colour,
                       double alpha);

/* The cell at (@x, @y). Beyond the edge of the floor, that is an unknown one. */
const DunCell *dun_ground_get (const DunGround *ground, int x, int y);
