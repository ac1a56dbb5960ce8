#include "view/victory/gk-victory.h"

#include "view/paint/gk-shapes.h"

#include <math.h>

#define STRIDES_PER_SECOND 8
#define JUMP_SECONDS 0.55
#define STAR_SIZE 0.4
#define BURST_SECONDS 1.5
#define N_BURST_STARS 20
#define RAY_LENGTH 2.8
#define N_RAYS 8

double
gk_victory_progress (const GkVictoryFrame *frame, double from, double to)
{
  g_return_val_if_fail (from < to, 0);

  return CLAMP ((frame->time - from) / (to - from), 0, 1);
}

double
gk_victory_ease (const GkVictoryFrame *frame, double from, double to)
{
  double share = gk_victory_progress (frame, from, to);

  return share * share * (3 - 2 * share);
}

double
gk_victory_scatter (int index)
{
  return fmod (fabs (sin (index * 12.9898 + 1)) * 437.585, 1);
}

GkPoint
gk_victory_throw (GkPoint from, GkPoint to, double height, double share)
{
  return gk_point_add (gk_point_mix (from, to, share), 0, -4 * height * share * (1 - share));
}

void
gk_victory_run (const GkVictoryFrame *frame, GkActor *hero)
{
  hero->sprite.frame = GK_POSE_RUN + (int) (frame->time * STRIDES_PER_SECOND) % 2;
  hero->hop = 0.04 * hero->size * fabs (sin (frame->time * STRIDES_PER_SECOND * G_PI));
}

void
gk_victory_cheer (const GkVictoryFrame *frame, GkActor *hero, double from)
{
  /* The last jump lands as the scene ends. */
  double jumps = (GK_VICTORY_SECONDS - frame->time) / JUMP_SECONDS;

  if (frame->time < from)
    return;
  hero->sprite.frame = GK_POSE_CHEER;
  hero->hop =
    0.12 * hero->size * fabs (sin (jumps * G_PI)) * gk_victory_progress (frame, from, from + 0.3);
}

static void
draw_star (cairo_t *cr, int colour)
{
  gk_shape_star (cr, (GkPoint) { 0, 0 }, STAR_SIZE / 2);
  gk_set_colour (cr, colour, 1);
  cairo_fill (cr);
  gk_shape_star (cr, (GkPoint) { 0, 0 }, STAR_SIZE / 5);
  gk_set_colour (cr, GK_TEXT, 1);
  cairo_fill (cr);
}

void
gk_victory_paint_star (const GkVictoryFrame *frame, GkColour colour, GkPoint centre, double alpha)
{
  gk_paint_drawing (frame->painter, draw_star, (int) colour, STAR_SIZE, centre, alpha);
}

void
gk_victory_paint_burst (const GkVictoryFrame *frame,
                        GkColour colour,
                        GkPoint centre,
                        double radius,
                        double from)
{
  double age = gk_victory_progress (frame, from, from + BURST_SECONDS);

  if (age == 0 || age == 1)
    return;
  gk_paint_glow (frame->painter, colour, 1.2, centre, 1 - 3 * age);
  for (int i = 0; i < N_BURST_STARS; i++)
    {
      double angle = 2 * G_PI * i / N_BURST_STARS + from;
      double reach = radius * (i % 2 == 0 ? 1 : 0.62) * (1 - pow (1 - age, 4));

      gk_victory_paint_star (
        frame, colour,
        gk_point_add (centre, reach * cos (angle), reach * sin (angle) + 0.5 * age * age),
        fmin (2.5 * (1 - age), 1));
    }
}

/* The rays of variant 1 lie between those of variant 0. */
static void
draw_rays (cairo_t *cr, int variant)
{
  g_autoptr (cairo_pattern_t) light = gk_colour_new_pool (0xfff0b0, 1);

  cairo_scale (cr, RAY_LENGTH, RAY_LENGTH);
  cairo_rotate (cr, variant * G_PI / N_RAYS);
  for (int i = 0; i < N_RAYS; i++)
    {
      cairo_rotate (cr, 2 * G_PI / N_RAYS);
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, 1, -0.11, 0.11);
    }
  cairo_set_source (cr, light);
  cairo_fill (cr);
}

void
gk_victory_paint_rays (const GkVictoryFrame *frame, GkPoint centre, double alpha)
{
  for (int i = 0; i < 2; i++)
    gk_paint_drawing (frame->painter, draw_rays, i, 2 * RAY_LENGTH, centre,
                      alpha * (0.7 + 0.3 * sin (frame->time * 3 + i * G_PI)));
}

void
gk_victory_paint_veil (const GkVictoryFrame *frame, GkColour colour, double alpha)
{
  if (alpha <= 0)
    return;
  gk_set_colour (frame->painter->cr, colour, alpha);
  cairo_paint (frame->painter->cr);
}
