#include "view/paint/gk-shapes.h"

#include <math.h>

void
gk_shape_rounded_box (cairo_t *cr, GkPoint centre, double width, double height, double radius)
{
  double dx = width / 2 - radius;
  double dy = height / 2 - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x + dx, centre.y + dy, radius, 0, G_PI_2);
  cairo_arc (cr, centre.x - dx, centre.y + dy, radius, G_PI_2, G_PI);
  cairo_arc (cr, centre.x - dx, centre.y - dy, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, centre.x + dx, centre.y - dy, radius, 3 * G_PI_2, 2 * G_PI);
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
