#include "ui/views/labyrinth/darkness.h"

#include "ui/views/labyrinth/scenery.h"

#include <math.h>

#define FULL_LIGHT_CELLS (LAB_LAMP_CELLS - 1.4)
#define LAST_LIGHT_CELLS (LAB_LAMP_CELLS + 0.8)
#define REMEMBERED_GROUND 0.36
#define REMEMBERED_THINGS 0.6

static double
light_at_distance (double cells)
{
  double share = CLAMP ((LAST_LIGHT_CELLS - cells) / (LAST_LIGHT_CELLS - FULL_LIGHT_CELLS), 0, 1);

  return share * share * (3 - 2 * share);
}

double
lab_darkness_get_light (const LabScene *scene, GkPoint spot)
{
  return scene->dark
           ? light_at_distance (hypot (spot.x - scene->hero.spot.x, spot.y - scene->hero.spot.y))
           : 1;
}

double
lab_darkness_get_visibility (const LabScene *scene, int cell)
{
  return fmax (lab_darkness_get_light (scene, lab_spot (cell)),
               labyrinth_has_seen (scene->game, cell) ? REMEMBERED_THINGS : 0);
}

void
lab_darkness_clear (LabDarkness *darkness)
{
  cairo_surface_destroy (darkness->lamp);
  cairo_surface_destroy (darkness->memory);
  *darkness = (LabDarkness){ 0 };
}

static cairo_surface_t *
render_lamp (int unit)
{
  const int n_stops = 16;
  int reach = (int) (LAST_LIGHT_CELLS * unit);
  cairo_surface_t *lamp = cairo_image_surface_create (CAIRO_FORMAT_A8, 2 * reach, 2 * reach);
  g_autoptr (cairo_t) cr = cairo_create (lamp);
  g_autoptr (cairo_pattern_t) fall =
    cairo_pattern_create_radial (reach, reach, 0, reach, reach, reach);

  for (int i = 0; i <= n_stops; i++)
    cairo_pattern_add_color_stop_rgba (fall, (double) i / n_stops, 0, 0, 0,
                                       light_at_distance (LAST_LIGHT_CELLS * i / n_stops));
  cairo_set_source (cr, fall);
  cairo_paint (cr);
  return lamp;
}

static void
shine (const LabDarkness *darkness, cairo_t *cr, int origin_x, int origin_y, GkPoint spot)
{
  int reach = cairo_image_surface_get_width (darkness->lamp) / 2;

  cairo_mask_surface (cr, darkness->lamp, origin_x + round (spot.x * darkness->plan.unit) - reach,
                      origin_y + round (spot.y * darkness->plan.unit) - reach);
}

static void
remember (LabDarkness *darkness, const GkScenery *scenery, const Labyrinth *game)
{
  g_autoptr (cairo_t) cr = cairo_create (darkness->memory);

  /* However often the lamp passes, the memory tends to this one brightness. */
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_rgba (cr, 0, 0, 0, REMEMBERED_GROUND);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (game->visited[cell] && !darkness->remembered[cell])
      {
        darkness->remembered[cell] = TRUE;
        shine (darkness, cr, scenery->origin_x, scenery->origin_y, lab_spot (cell));
      }
}

void
lab_darkness_paint_background (LabDarkness *darkness, const LabScene *scene)
{
  const GkScenery *scenery = scene->frame->scenery;
  const GkPainter *painter = scene->painter;

  if (darkness->plan.place != scenery->plan.place || darkness->plan.unit != scenery->plan.unit)
    {
      lab_darkness_clear (darkness);
      darkness->plan = scenery->plan;
      darkness->lamp = render_lamp (scenery->plan.unit);
      darkness->memory = cairo_image_surface_create (
        CAIRO_FORMAT_A8, cairo_image_surface_get_width (scenery->background),
        cairo_image_surface_get_height (scenery->background));
    }
  remember (darkness, scenery, scene->game);

  gk_scenery_set_source (scenery);
  cairo_mask_surface (painter->cr, darkness->memory, painter->origin_x - scenery->origin_x,
                      painter->origin_y - scenery->origin_y);
  shine (darkness, painter->cr, painter->origin_x, painter->origin_y, scene->hero.spot);
}
