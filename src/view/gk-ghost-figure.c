#include "view/gk-ghost-figure.h"

#include <math.h>

#define FADE_TICKS 30.0
#define TICKS_PER_STRIDE 7
#define BODY_ALPHA 0.62
#define RING_RADIUS 0.46
/* A longer move in one tick is a jump, such as through a teleporter. */
#define MAX_STEP 0.9

double
gk_ghost_figure_get_alpha (GkGhost *ghost)
{
  g_return_val_if_fail (GK_IS_GHOST (ghost), 0);

  const GkRace *race = gk_ghost_get_race (ghost);

  if (race->phase == GK_GHOST_ABSENT || race->has_other_walls || race->player.has_cleared)
    return 0;
  if (race->phase == GK_GHOST_CLEARED)
    return fmax (1 - (race->player.ticks - race->last.ticks) / FADE_TICKS, 0);
  return 1;
}

static double
measure_step (const GkRace *race)
{
  return hypot (race->ghost.x - race->ghost_before.x, race->ghost.y - race->ghost_before.y);
}

GkPoint
gk_ghost_figure_locate (GkGhost *ghost, double fraction)
{
  g_return_val_if_fail (GK_IS_GHOST (ghost), (GkPoint) { 0 });

  const GkRace *race = gk_ghost_get_race (ghost);

  return gk_point_mix ((GkPoint) { race->ghost_before.x, race->ghost_before.y },
                       (GkPoint) { race->ghost.x, race->ghost.y },
                       measure_step (race) < MAX_STEP ? fraction : 1);
}

static int
choose_pose (const GkRace *race)
{
  gboolean goes_up = race->ghost.x == race->ghost_before.x && race->ghost.y < race->ghost_before.y;

  if (race->phase != GK_GHOST_RACING)
    return race->phase == GK_GHOST_CLEARED ? GK_POSE_CHEER : GK_POSE_HURT;
  if (measure_step (race) == 0)
    return GK_POSE_STAND;
  return (goes_up ? GK_POSE_RUN_AWAY : GK_POSE_RUN) + race->ghost.ticks / TICKS_PER_STRIDE % 2;
}

static void
draw_ring (cairo_t *cr, int variant)
{
  cairo_save (cr);
  cairo_scale (cr, 1, 0.36);
  cairo_arc (cr, 0, 0, RING_RADIUS, 0, 2 * G_PI);
  cairo_restore (cr);
  cairo_set_dash (cr, (const double[]) { 0.08, 0.125 }, 2, 0);
  cairo_set_line_width (cr, 0.04);
  gk_set_colour (cr, GK_GHOST_COLOUR, 1);
  cairo_stroke (cr);
}

void
gk_ghost_figure_paint (GkGhost *ghost, const GkFrame *frame, GkPoint feet, double size)
{
  g_return_if_fail (GK_IS_GHOST (ghost));

  const GkRace *race = gk_ghost_get_race (ghost);
  double alpha = gk_ghost_figure_get_alpha (ghost);
  GkActor figure = { { gk_ghost_get_character (ghost)->sprite.sheet, choose_pose (race) },
                     size,
                     feet,
                     .hop = 0.12 + 0.04 * sin (frame->time * 3),
                     .faces_left = race->ghost.faces_left,
                     .alpha = BODY_ALPHA * alpha,
                     .tint = GK_GHOST_COLOUR };

  if (alpha == 0)
    return;
  gk_paint_actor (frame->painter, &figure);
  gk_paint_drawing (frame->painter, draw_ring, 0, 2.2 * RING_RADIUS, feet, 0.8 * alpha);
  gk_paint_text (frame->painter, gk_ghost_get_name (ghost),
                 0.22 * size * frame->accessibility.text_scale, GK_GHOST_COLOUR,
                 gk_point_add (feet, 0, -size - 0.18), 0.5, 0.8 * alpha);
}
