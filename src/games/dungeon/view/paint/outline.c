#include "games/dungeon/view/paint/outline.h"

#include "view/paint/gk-shapes.h"

#include <math.h>

static gboolean
is_on_floor (int x, int y)
{
  return x >= 0 && x < DUN_WIDTH && y >= 0 && y < DUN_HEIGHT;
}

const DunCell *
dun_ground_get (const DunGround *ground, int x, int y)
{
  static const DunCell unknown = { DUN_UNKNOWN };

  return is_on_floor (x, y) ? &ground->cells[dun_cell (x, y)] : &unknown;
}

/* The span of the cells of a row from @x to @last_x, or an empty one if any is not in the shape. */
static DunSpan
get_row_span (const DunOutline *outline, const DunGround *ground, int x, int last_x, int y)
{
  DunSpan common = { -1, 1 };

  for (; x <= last_x; x++)
    {
      DunSpan span =
        is_on_floor (x, y) ? outline->get_span (ground, dun_cell (x, y)) : (DunSpan) { 0 };

      if (span.top == span.bottom)
        return span;
      common = (DunSpan) { fmax (common.top, span.top), fmin (common.bottom, span.bottom) };
    }
  return common;
}

/* Adds one rounded box for the whole of @block, if all its cells are in the shape and it shows in
 * @area. */
static void
add_block (const DunOutline *outline,
           const DunGround *ground,
           cairo_t *cr,
           cairo_rectangle_int_t block,
           cairo_rectangle_int_t area)
{
  int last_x = block.x + block.width - 1, last_y = block.y + block.height - 1;
  DunSpan first = get_row_span (outline, ground, block.x, last_x, block.y), last;
  double width = block.width - 2 * outline->inset, height;
  GkPoint centre;

  if (first.top == first.bottom)
    return;
  last = get_row_span (outline, ground, block.x, last_x, last_y);
  height = last_y + last.bottom - block.y - first.top - 2 * outline->inset;
  centre = (GkPoint) { (block.x + last_x) / 2.0, (block.y + first.top + last_y + last.bottom) / 2 };
  if (last.top != last.bottom &&
      fabs (centre.x + outline->offset.x - area.x - (area.width - 1) / 2.0) <
        (width + area.width) / 2 &&
      fabs (centre.y + outline->offset.y - area.y - (area.height - 1) / 2.0) <
        (height + area.height) / 2)
    gk_shape_rounded_box (cr, centre, width, height,
                          fmin (outline->radius, fmin (width, height) / 2));
}

/* The shape is the union of a box for each cell, each pair of cells and each square of four. The
 * larger boxes cover the rounded corners of the smaller ones wherever the shape goes on. */
void
dun_outline_trace (const DunOutline *outline,
                   const DunGround *ground,
                   GkPainter *painter,
                   cairo_rectangle_int_t area)
{
  cairo_t *cr = gk_painter_begin_paths (painter, outline->offset);
  cairo_rectangle_int_t near = gk_area_grow (area, 1);

  for (int height = 1; height <= 2; height++)
    for (int width = 1; width <= 2; width++)
      for (int y = near.y; y + height <= near.y + near.height; y++)
        for (int x = near.x; x + width <= near.x + near.width; x++)
          add_block (outline, ground, cr, (cairo_rectangle_int_t) { x, y, width, height }, area);
  gk_painter_end_paths (painter);
}

void
dun_outline_fill (const DunOutline *outline,
                  const DunGround *ground,
                  GkPainter *painter,
                  cairo_rectangle_int_t area,
                  GkColour colour,
                  double alpha)
{
  dun_outline_trace (outline, ground, painter, area);
  gk_set_colour (painter->cr, colour, alpha);
  cairo_fill (painter->cr);
}
