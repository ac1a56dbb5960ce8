#include "ui/views/labyrinth/darkness.h"

#include "ui/views/labyrinth/scenery.h"

#include <math.h>

#define FULL_LIGHT_CELLS (LAB_LAMP_CELLS - 1.4)
#define LAST_LIGHT_CELLS (LAB_LAMP_CELLS + 0.8)
#define REMEMBERED_GROUND 0.36
#define REMEMBERED_THINGS 0.6
#define TILE_PIXELS 256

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
  g_clear_pointer (&darkness->memory, g_ptr_array_unref);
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

static cairo_rectangle_int_t
get_tile_area (const LabDarkness *darkness, guint tile)
{
  return (cairo_rectangle_int_t){ (int) tile % darkness->columns * TILE_PIXELS,
                                  (int) tile / darkness->columns * TILE_PIXELS, TILE_PIXELS,
                                  TILE_PIXELS };
}

/* However often the lamp passes, the memory tends to the one brightness. */
static void
remember_on_tile (LabDarkness *darkness, const GkScenery *scenery, guint tile, GkPoint spot)
{
  cairo_rectangle_int_t area = get_tile_area (darkness, tile);
  gboolean fresh = darkness->memory->pdata[tile] == NULL;
  g_autoptr (cairo_t) cr = NULL;

  if (fresh)
    darkness->memory->pdata[tile] =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  cr = cairo_create (darkness->memory->pdata[tile]);
  gk_set_colour (cr, GK_VOID, 1);
  if (fresh)
    cairo_paint (cr);
  cairo_push_group_with_content (cr, CAIRO_CONTENT_COLOR);
  cairo_paint (cr);
  cairo_set_source_surface (cr, scenery->background, -area.x, -area.y);
  cairo_paint_with_alpha (cr, REMEMBERED_GROUND);
  cairo_pop_group_to_source (cr);
  shine (darkness, cr, scenery->origin_x - area.x, scenery->origin_y - area.y, spot);
}

static void
remember (LabDarkness *darkness, const GkScenery *scenery, GkPoint spot)
{
  double x = scenery->origin_x + spot.x * scenery->plan.unit;
  double y = scenery->origin_y + spot.y * scenery->plan.unit;

  for (guint tile = 0; tile < darkness->memory->len; tile++)
    {
      cairo_rectangle_int_t area = get_tile_area (darkness, tile);

      if (hypot (x - CLAMP (x, area.x, area.x + area.width),
                 y - CLAMP (y, area.y, area.y + area.height)) <
          LAST_LIGHT_CELLS * scenery->plan.unit)
        remember_on_tile (darkness, scenery, tile, spot);
    }
}

static void
forget_all (LabDarkness *darkness, const GkScenery *scenery)
{
  int rows = (cairo_image_surface_get_height (scenery->background) - 1) / TILE_PIXELS + 1;

  lab_darkness_clear (darkness);
  darkness->plan = scenery->plan;
  darkness->lamp = render_lamp (scenery->plan.unit);
  darkness->columns = (cairo_image_surface_get_width (scenery->background) - 1) / TILE_PIXELS + 1;
  darkness->memory = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  g_ptr_array_set_size (darkness->memory, rows * darkness->columns);
}

void
lab_darkness_paint_background (LabDarkness *darkness, const LabScene *scene)
{
  const GkScenery *scenery = scene->frame->scenery;
  const GkPainter *painter = scene->painter;

  if (memcmp (&darkness->plan, &scenery->plan, sizeof scenery->plan) != 0)
    forget_all (darkness, scenery);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (scene->game->visited[cell] && !darkness->remembered[cell])
      {
        darkness->remembered[cell] = TRUE;
        remember (darkness, scenery, lab_spot (cell));
      }

  for (guint tile = 0; tile < darkness->memory->len; tile++)
    if (darkness->memory->pdata[tile] != NULL)
      {
        cairo_rectangle_int_t area = get_tile_area (darkness, tile);

        cairo_set_source_surface (painter->cr, darkness->memory->pdata[tile],
                                  painter->origin_x - scenery->origin_x + area.x,
                                  painter->origin_y - scenery->origin_y + area.y);
        cairo_paint (painter->cr);
      }
  gk_scenery_set_source (scenery);
  shine (darkness, painter->cr, painter->origin_x, painter->origin_y, scene->hero.spot);
}
