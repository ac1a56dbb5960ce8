#include "view/paint/gk-shapes.h"

#include <math.h>

void
gk_shape_rounded_box (cairo_t *cr, GkPoint centre, double width, double height, double radius)
{
  /* Each corner is one curve, as cairo_arc() takes long to fit its own. This is how far its control
   * points are from the box's corner. */
  double bend = radius * (1 - 4 * (G_SQRT2 - 1) / 3);
  double left = centre.x - width / 2, right = centre.x + width / 2;
  double top = centre.y - height / 2, bottom = centre.y + height / 2;

  cairo_move_to (cr, right, bottom - radius);
  cairo_curve_to (cr, right, bottom - bend, right - bend, bottom, right - radius, bottom);
  cairo_line_to (cr, left + radius, bottom);
  cairo_curve_to (cr, left + bend, bottom, left, bottom - bend, left, bottom - radius);
  cairo_line_to (cr, left, top + radius);
  cairo_curve_to (cr, left, top + bend, left + bend, top, left + radius, top);
  cairo_line_to (cr, right - radius, top);
  cairo_curve_to (cr, right - bend, top, right, top + bend, right, top + radius);
  cairo_close_path (cr);
}

void
gk_shape_star (cairo_t *cr, GkPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 8; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * 0.32;

      cairo_line_to (cr, centre.x + reach * cos (i * G_PI_4), centre.y + reach * sin (i * G_PI_4));
    }
  cairo_close_path (cr);
}

void
gk_shape_chevron (cairo_t *cr, double tip, double size)
{
  cairo_move_to (cr, tip - size, -size);
  cairo_line_to (cr, tip, 0);
  cairo_line_to (cr, tip - size, size);
}

void
gk_shape_fill_and_stroke (cairo_t *cr,
                          GkColour fill,
                          double fill_alpha,
                          GkColour edge,
                          double edge_alpha,
                          double width)
{
  gk_set_colour (cr, fill, fill_alpha);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, edge, edge_alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
gk_shape_stroke_inked (cairo_t *cr, GkColour colour, double width, double alpha)
{
  gk_set_colour (cr, GK_INK, alpha);
  cairo_set_line_width (cr, width + 0.07);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}
