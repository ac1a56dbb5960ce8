#include "games/thief/view/border.h"

#include <math.h>

#define LASER 0xff3a58
#define LINE 0xf2405a
#define CORE 0xffe3e0
#define GLOW_WIDTH 0.9
#define N_GLOW_STEPS 10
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
stroke_outline (cairo_t *cr, GkColour colour, double width, double alpha)
{
  cairo_rectangle (cr, 0, 0, THIEF_ARENA_WIDTH, THIEF_ARENA_HEIGHT);
  gk_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
thief_border_paint_background (GkPainter *painter)
{
  cairo_t *cr = gk_painter_begin_paths (painter, (GkPoint) { 0, 0 });

  for (int i = 1; i <= N_GLOW_STEPS; i++)
    stroke_outline (cr, LASER, GLOW_WIDTH * pow ((double) i / N_GLOW_STEPS, 1.5), 0.035);
  stroke_outline (cr, LINE, 0.08, 1);
  gk_painter_end_paths (painter);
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

/* A gold line just inside the border, which can be seen from the corner of the eye. */
static void
paint_daring_frame (const ThiefScene *scene)
{
  cairo_t *cr = gk_painter_begin_paths (scene->painter, (GkPoint) { 0, 0 });

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_rectangle (cr, 0.2, 0.2, THIEF_ARENA_WIDTH - 0.4, THIEF_ARENA_HEIGHT - 0.4);
  gk_set_colour (cr, GK_GOLD, 0.55);
  cairo_set_line_width (cr, 0.2);
  cairo_stroke (cr);
  gk_painter_end_paths (scene->painter);
}

void
thief_border_paint (const ThiefScene *scene)
{
  GkPoint thief = scene->trail[0];

  if (scene->game->daring_ticks > THIEF_ENDING_TICKS)
    paint_daring_frame (scene);
  for (int side = 0; side < (int) G_N_ELEMENTS (sides); side++)
    {
      double distance_along = thief.x * sides[side].along.x + thief.y * sides[side].along.y;
      GkPoint nearest = point_on (side, distance_along);
      double danger =
        fmin (1.6 * (1 - hypot (nearest.x - thief.x, nearest.y - thief.y) / THIEF_BORDER_REACH), 1);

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
