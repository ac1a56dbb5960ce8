#include "games/dungeon/view/paint/outline.h"

#include "view/paint/gk-shapes.h"

#include <math.h>

/* In cells. */
typedef struct
{
  double left, top, right, bottom;
} Box;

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

/* The box for the whole of @block. It is empty unless all its cells are in the shape. */
static Box
measure_block (const DunOutline *outline, const DunGround *ground, cairo_rectangle_int_t block)
{
  int last_x = block.x + block.width - 1, last_y = block.y + block.height - 1;
  DunSpan first = get_row_span (outline, ground, block.x, last_x, block.y), last;

  if (first.top == first.bottom)
    return (Box) { 0 };
  last = get_row_span (outline, ground, block.x, last_x, last_y);
  if (last.top == last.bottom)
    return (Box) { 0 };
  return (Box) { block.x - 0.5 + outline->inset, block.y + first.top + outline->inset,
                 last_x + 0.5 - outline->inset, last_y + last.bottom - outline->inset };
}

static gboolean
shows_in (Box box, GkPoint offset, cairo_rectangle_int_t area)
{
  return box.left < box.right && box.right + offset.x > area.x - 0.5 &&
         box.left + offset.x < area.x + area.width - 0.5 && box.bottom + offset.y > area.y - 0.5 &&
         box.top + offset.y < area.y + area.height - 0.5;
}

static gboolean
is_covered (Box box, const GArray *others)
{
  for (guint i = 0; i < others->len; i++)
    {
      const Box *other = &g_array_index (others, Box, i);

      if (other->left <= box.left && other->top <= box.top && other->right >= box.right &&
          other->bottom >= box.bottom)
        return TRUE;
    }
  return FALSE;
}

/* Adds to @boxes those of @width by @height cells that show in @area and that it does not cover. */
static void
list_boxes (const DunOutline *outline,
            const DunGround *ground,
            cairo_rectangle_int_t area,
            int width,
            int height,
            GArray *boxes)
{
  cairo_rectangle_int_t near = gk_area_grow (area, 1);

  for (int y = near.y; y + height <= near.y + near.height; y++)
    for (int x = near.x; x + width <= near.x + near.width; x++)
      {
        Box box = measure_block (outline, ground, (cairo_rectangle_int_t) { x, y, width, height });

        if (shows_in (box, outline->offset, area) && !is_covered (box, boxes))
          g_array_append_val (boxes, box);
      }
}

static void
add_box (cairo_t *cr, Box box, double radius)
{
  double width = box.right - box.left, height = box.bottom - box.top;

  gk_shape_rounded_box (cr, (GkPoint) { box.left + width / 2, box.top + height / 2 }, width, height,
                        fmin (radius, fmin (width, height) / 2));
}

static gboolean
has_cell (const DunOutline *outline, const DunGround *ground, int x, int y)
{
  DunSpan span = get_row_span (outline, ground, x, x, y);

  return span.top != span.bottom;
}

/* Rounds each corner of a cell outside the shape that has the shape all round it. */
static void
add_inner_corners (cairo_t *cr, const DunOutline *outline, const DunGround *ground, int x, int y)
{
  static const struct
  {
    int dx, dy;
  } corners[] = { { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } };
  double reach = 0.5 + outline->inset, radius = outline->inner_radius;

  for (int i = 0; i < (int) G_N_ELEMENTS (corners); i++)
    {
      int dx = corners[i].dx, dy = corners[i].dy;

      if (!has_cell (outline, ground, x + dx, y) || !has_cell (outline, ground, x, y + dy) ||
          !has_cell (outline, ground, x + dx, y + dy))
        continue;
      cairo_move_to (cr, x + dx * reach, y + dy * reach);
      cairo_arc_negative (cr, x + dx * (reach - radius), y + dy * (reach - radius), radius,
                          (i + 1) * G_PI_2, i * G_PI_2);
      cairo_close_path (cr);
    }
}

static gboolean
is_near (const DunOutline *outline, const DunGround *ground, cairo_rectangle_int_t area)
{
  cairo_rectangle_int_t near = gk_area_grow (area, 1);

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      if (has_cell (outline, ground, x, y))
        return TRUE;
  return FALSE;
}

/* The shape is the union of a box for each square of four cells, each pair and each cell. The
 * larger boxes cover the rounded corners of the smaller ones wherever the shape goes on. Cairo's
 * time goes by the edges, so a box that lies within another is left out. */
void
dun_outline_trace (const DunOutline *outline,
                   const DunGround *ground,
                   GkPainter *painter,
                   cairo_rectangle_int_t area)
{
  cairo_t *cr = gk_painter_begin_paths (painter, outline->offset);
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (Box));
  cairo_rectangle_int_t near = gk_area_grow (area, 1);

  for (int height = 2; height >= 1; height--)
    for (int width = 2; width >= 1; width--)
      list_boxes (outline, ground, area, width, height, boxes);
  for (guint i = 0; i < boxes->len; i++)
    add_box (cr, g_array_index (boxes, Box, i), outline->radius);
  for (int y = near.y; y < near.y + near.height && outline->inner_radius > 0; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      if (!has_cell (outline, ground, x, y))
        add_inner_corners (cr, outline, ground, x, y);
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
  if (!is_near (outline, ground, area))
    return;
  dun_outline_trace (outline, ground, painter, area);
  gk_set_colour (painter->cr, colour, alpha);
  cairo_fill (painter->cr);
}
