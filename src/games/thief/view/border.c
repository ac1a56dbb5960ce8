#include "games/thief/view/border.h"

#include <math.h>

#define LASER 0xff3a58
#define CORE 0xffe3e0
#define BAND_WIDTH 0.42
#define STRIPE_PITCH 0.5
#define GLOW_WIDTH 1.3
#define N_GLOW_STEPS 14
#define EMITTERS_ACROSS 6
#define EMITTERS_DOWN 3
#define WARNING_REACH 2.1
#define ARC_KINKS 10
#define ARCS_PER_SECOND 12

/* The four sides of the arena. Each starts at its end that is nearer to (0, 0). */
static const struct
{
  GkPoint start;
  GkPoint along;
  double length;
} sides[] = {
  { { 0, 0 }, { 1, 0 }, THIEF_ARENA_WIDTH },
  { { 0, 0 }, { 0, 1 }, THIEF_ARENA_HEIGHT },
  { { 0, THIEF_ARENA_HEIGHT }, { 1, 0 }, THIEF_ARENA_WIDTH },
  { { THIEF_ARENA_WIDTH, 0 }, { 0, 1 }, THIEF_ARENA_HEIGHT },
};

static GkPoint
point_on (int side, double distance)
{
  return gk_point_add (sides[side].start, sides[side].along.x * distance,
                       sides[side].along.y * distance);
}

static void
outline (cairo_t *cr, double outset)
{
  cairo_rectangle (cr, -outset, -outset, THIEF_ARENA_WIDTH + 2 * outset,
                   THIEF_ARENA_HEIGHT + 2 * outset);
}

static void
stroke_outline (cairo_t *cr, GkColour colour, double width, double alpha)
{
  outline (cr, 0);
  gk_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_stripes (cairo_t *cr)
{
  cairo_save (cr);
  outline (cr, BAND_WIDTH);
  outline (cr, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
  gk_set_colour (cr, 0x5a1230, 1);
  cairo_paint (cr);
  for (int i = 0; i * STRIPE_PITCH < THIEF_ARENA_WIDTH + THIEF_ARENA_HEIGHT + 4; i++)
    {
      cairo_move_to (cr, i * STRIPE_PITCH - 1, -1);
      cairo_rel_line_to (cr, -THIEF_ARENA_HEIGHT - 2, THIEF_ARENA_HEIGHT + 2);
    }
  gk_set_colour (cr, 0xb01e42, 1);
  cairo_set_line_width (cr, STRIPE_PITCH * 0.38);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
thief_border_paint_background (GkPainter *painter)
{
  cairo_t *cr = gk_painter_begin_paths (painter, (GkPoint) { 0, 0 });

  paint_stripes (cr);
  for (int i = 1; i <= N_GLOW_STEPS; i++)
    stroke_outline (cr, LASER, GLOW_WIDTH * pow ((double) i / N_GLOW_STEPS, 1.5), 0.04);
  stroke_outline (cr, LASER, 0.15, 1);
  stroke_outline (cr, CORE, 0.05, 1);
  gk_painter_end_paths (painter);

  for (int side = 0; side < (int) G_N_ELEMENTS (sides); side++)
    {
      int count = sides[side].along.x > 0 ? EMITTERS_ACROSS : EMITTERS_DOWN;

      for (int i = 0; i <= count; i++)
        {
          GkPoint spot = point_on (side, sides[side].length * i / count);

          gk_paint_glow (painter, LASER, 0.9, spot, 0.4);
          gk_paint_sprite (painter, (GkSprite) { "thief/emitter" }, 0.95, spot, 1);
        }
    }
}

/* A pseudo-random number from -1 to 1 that depends only on @index. */
static double
noise (int index)
{
  return sin (fmod (index * 12.9898, G_PI) * 43758.5453);
}

static void
paint_arc (const ThiefScene *scene,
           int side,
           double middle,
           double length,
           double height,
           double alpha)
{
  cairo_t *cr = gk_painter_begin_paths (scene->painter, sides[side].start);
  int flicker = (int) (scene->frame->time * ARCS_PER_SECOND);

  cairo_rotate (cr, sides[side].along.y * G_PI_2);
  for (int i = 0; i <= ARC_KINKS; i++)
    cairo_line_to (cr,
                   CLAMP (middle + length * ((double) i / ARC_KINKS - 0.5), 0, sides[side].length),
                   height * sin (G_PI * i / ARC_KINKS) * noise (flicker * 31 + side * 11 + i));
  gk_set_colour (cr, CORE, alpha);
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
  gk_painter_end_paths (scene->painter);
}

void
thief_border_paint (const ThiefScene *scene)
{
  GkPoint thief = scene->trail[0];

  for (int side = 0; side < (int) G_N_ELEMENTS (sides); side++)
    {
      double distance_along = thief.x * sides[side].along.x + thief.y * sides[side].along.y;
      GkPoint nearest = point_on (side, distance_along);
      double danger =
        fmin (1.6 * (1 - hypot (nearest.x - thief.x, nearest.y - thief.y) / WARNING_REACH), 1);

      paint_arc (scene, side, fmod (scene->frame->time * 2.5 + side * 7, sides[side].length), 2.6,
                 0.24, 0.7);
      if (danger <= 0)
        continue;
      for (int i = -1; i <= 1; i++)
        gk_paint_glow (scene->painter, i == 0 ? 0xff9a80 : LASER, 1.4,
                       point_on (side, CLAMP (distance_along + i, 0, sides[side].length)),
                       0.85 * danger);
      paint_arc (scene, side, distance_along, 3.6, 0.5 * danger, danger);
      paint_arc (scene, side, distance_along, 2.4, -0.4 * danger, danger);
    }
}
