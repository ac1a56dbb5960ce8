#include "games/thief/view/marks.h"

#include "view/paint/gk-shapes.h"

#include <math.h>

#define CHEVRON_SPACING 1.6
#define N_CHEVRON_HEADINGS 64

static void
draw_dashed_circle (cairo_t *cr, int hundredths)
{
  double radius = hundredths / 100.0;

  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_set_dash (cr, (double[]) { G_PI * radius / round (radius * 12) }, 1, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  gk_shape_fill_and_stroke (cr, GK_DANGER, 0.1, THIEF_RIM, 0.9, 0.06);
}

void
thief_paint_target (GkPainter *painter, GkPoint centre, double radius, double ripeness)
{
  cairo_t *cr;

  gk_paint_drawing (painter, draw_dashed_circle, (int) (radius * 100), 2 * radius + 0.2, centre,
                    fmin (0.4 + 2 * ripeness, 1));
  cr = gk_painter_begin_paths (painter, centre);
  cairo_arc (cr, 0, 0, radius * ripeness, 0, 2 * G_PI);
  gk_set_colour (cr, GK_DANGER, 0.3);
  cairo_fill (cr);
  gk_painter_end_paths (painter);
}

/* @variant holds a colour in its low 24 bits, and a heading above them. */
static void
draw_chevron (cairo_t *cr, int variant)
{
  cairo_rotate (cr, (variant >> 24) * 2 * G_PI / N_CHEVRON_HEADINGS);
  gk_shape_chevron (cr, 0.1, 0.2);
  gk_set_colour (cr, variant & 0xffffff, 1);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
}

void
thief_paint_lane (GkPainter *painter,
                  GkColour colour,
                  GkPoint from,
                  GkPoint to,
                  double radius,
                  double shift,
                  double alpha)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double angle = atan2 (to.y - from.y, to.x - from.x);
  int heading = (int) lround ((angle / (2 * G_PI) + 1) * N_CHEVRON_HEADINGS) % N_CHEVRON_HEADINGS;
  double first = fmod (shift, CHEVRON_SPACING);
  cairo_t *cr = gk_painter_begin_paths (painter, from);

  cairo_rotate (cr, angle);
  cairo_move_to (cr, 0, -radius);
  cairo_arc (cr, length, 0, radius, -G_PI_2, G_PI_2);
  cairo_line_to (cr, 0, radius);
  gk_shape_fill_and_stroke (cr, colour, 0.16 * alpha, colour, 0.55 * alpha, 0.04);
  gk_painter_end_paths (painter);
  for (int i = 0; first + i * CHEVRON_SPACING < length; i++)
    gk_paint_drawing (painter, draw_chevron, heading << 24 | (int) colour, 0.7,
                      gk_point_mix (from, to, (first + i * CHEVRON_SPACING) / length), 0.7 * alpha);
}
