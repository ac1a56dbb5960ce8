#include "view/paint/gk-ornaments.h"

#include <math.h>

#define PLAYER_RING_RADIUS 0.46
#define GLINT_EVERY_SECONDS 2.8
#define GLINT_SECONDS 0.5

void
gk_paint_panel (GkPainter *painter, GkPoint centre, double width, double height, double alpha)
{
  cairo_t *cr = gk_painter_begin_paths (painter, centre);
  double radius = fmin (0.4, height * 0.26);

  gk_shape_rounded_box (cr, (GkPoint) { 0, 0.07 }, width + 0.04, height, radius);
  /* An opaque panel hides all but the rim of its shadow. */
  if (alpha == 1)
    cairo_rectangle (cr, radius - width / 2, radius - height / 2, width - 2 * radius,
                     height - 2 * radius);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  gk_set_colour (cr, GK_VOID, 0.6 * alpha);
  cairo_fill (cr);
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, width, height, radius);
  gk_shape_fill_and_stroke (cr, GK_PANEL, alpha, GK_PANEL_EDGE, alpha, 0.04);
  gk_painter_end_paths (painter);
}

static void
draw_floor_ring (cairo_t *cr, GkColour colour, double radius, double alpha)
{
  cairo_save (cr);
  cairo_scale (cr, 1, 0.36);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_restore (cr);
  gk_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
}

void
gk_paint_floor_ring (GkPainter *painter,
                     GkColour colour,
                     double radius,
                     GkPoint centre,
                     double alpha)
{
  draw_floor_ring (gk_painter_begin_paths (painter, centre), colour, radius, alpha);
  gk_painter_end_paths (painter);
}

static void
draw_player_ring (cairo_t *cr, int variant)
{
  draw_floor_ring (cr, GK_ACCENT, PLAYER_RING_RADIUS, 1);
}

void
gk_paint_player_ring (GkPainter *painter, GkPoint feet, double alpha)
{
  gk_paint_drawing (painter, draw_player_ring, 0, 2.2 * PLAYER_RING_RADIUS,
                    gk_point_add (feet, 0, -0.02), alpha);
}

void
gk_paint_dial (GkPainter *painter,
               GkColour colour,
               double radius,
               GkPoint centre,
               double share,
               double alpha)
{
  cairo_t *cr = gk_painter_begin_paths (painter, centre);

  cairo_arc (cr, 0, 0, radius, -G_PI_2, 2 * G_PI * share - G_PI_2);
  gk_set_colour (cr, colour, share > 0 ? alpha : 0);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
  gk_painter_end_paths (painter);
}

void
gk_paint_pickup (GkPainter *painter,
                 const GkEntry *item,
                 double size,
                 GkPoint spot,
                 double time,
                 double alpha)
{
  GkPoint centre = gk_point_add (spot, 0, 0.035 * sin (time * 3) - 0.04);
  double glint = fmod (time, GLINT_EVERY_SECONDS) / GLINT_SECONDS;

  gk_paint_shadow (painter, size * 0.25, gk_point_add (spot, 0, size * 0.44 + 0.04), alpha);
  gk_paint_glowing_sprite (painter, item->sprite, size, gk_colour_of_item (item->id), centre,
                           alpha);
  if (glint < 1)
    {
      cairo_t *cr = gk_painter_begin_paths (painter, centre);

      gk_shape_star (cr, (GkPoint) { size * 0.26, -size * 0.28 }, size * 0.22 * sin (glint * G_PI));
      gk_set_colour (cr, GK_TEXT, alpha);
      cairo_fill (cr);
      gk_painter_end_paths (painter);
    }
}
