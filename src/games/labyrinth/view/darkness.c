#include "games/labyrinth/view/darkness.h"

#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/dimming.h"
#include "games/labyrinth/view/light-map.h"

#include <math.h>

/* The light is full until this far inside the lamp's reach, and ends this far outside it. */
#define FULL_LIGHT_CELLS 1.4
#define LAST_LIGHT_CELLS 0.8
/* The reach of the lamps on the walls. */
#define WALL_LAMP_CELLS 1.5
#define WALL_LAMP_LIGHT 0.8
#define REMEMBERED_GROUND 0.46
#define REMEMBERED_THINGS 0.6
/* Tiles are rendered this far ahead of the lamp. */
#define AHEAD_CELLS 1

static double
light_at_distance (double cells, double lamp_cells)
{
  double share =
    CLAMP ((lamp_cells + LAST_LIGHT_CELLS - cells) / (LAST_LIGHT_CELLS + FULL_LIGHT_CELLS), 0, 1);

  return share * share * (3 - 2 * share);
}

double
lab_darkness_get_light (const LabScene *scene, GkPoint spot)
{
  return scene->dark
           ? light_at_distance (hypot (spot.x - scene->hero.spot.x, spot.y - scene->hero.spot.y),
                                lab_world_get_lamp_cells (&scene->game->world))
           : 1;
}

double
lab_darkness_get_visibility (const LabScene *scene, int cell)
{
  g_return_val_if_fail (cell >= 0 && cell < LAB_N_CELLS, 0);

  return fmax (lab_darkness_get_light (scene, lab_spot (cell)),
               labyrinth_has_seen (scene->game, cell) ? REMEMBERED_THINGS : 0);
}

void
lab_darkness_clear (LabDarkness *darkness)
{
  cairo_surface_destroy (darkness->lamp);
  cairo_surface_destroy (darkness->seen);
  g_free (darkness->is_tile_seen);
  *darkness = (LabDarkness) { 0 };
}

static cairo_surface_t *
render_lamp (double lamp_cells, double brightness)
{
  const int n_stops = 64;
  double reach = (lamp_cells + LAST_LIGHT_CELLS) * LAB_LIGHT_UNIT;
  int middle = (int) ceil (reach);
  cairo_surface_t *lamp = cairo_image_surface_create (CAIRO_FORMAT_A8, 2 * middle, 2 * middle);
  g_autoptr (cairo_t) cr = cairo_create (lamp);
  g_autoptr (cairo_pattern_t) falloff =
    cairo_pattern_create_radial (middle, middle, 0, middle, middle, reach);

  for (int i = 0; i <= n_stops; i++)
    cairo_pattern_add_color_stop_rgba (
      falloff, (double) i / n_stops, 0, 0, 0,
      brightness * light_at_distance ((lamp_cells + LAST_LIGHT_CELLS) * i / n_stops, lamp_cells));
  cairo_set_source (cr, falloff);
  cairo_paint (cr);
  return lamp;
}

/* Brings @map towards the brightness @most, as far as @lamp reaches from @spot. */
static void
add_light (cairo_surface_t *map, cairo_surface_t *lamp, GkPoint spot, double most)
{
  g_autoptr (cairo_t) cr = cairo_create (map);
  double reach = cairo_image_surface_get_width (lamp) / 2.0;

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_rgba (cr, 0, 0, 0, most);
  cairo_mask_surface (cr, lamp, lab_light_map_locate (spot.x) - reach,
                      lab_light_map_locate (spot.y) - reach);
}

/* The pixel of a light map that holds a pixel of the background. */
static int
to_map (const LabDarkness *darkness, int pixel)
{
  return (int) lab_light_map_locate ((double) pixel / darkness->plan.unit);
}

static gboolean
has_seen_any (const LabDarkness *darkness, cairo_rectangle_int_t area)
{
  const guchar *seen = cairo_image_surface_get_data (darkness->seen);
  int stride = cairo_image_surface_get_stride (darkness->seen);
  int right = to_map (darkness, area.x + area.width);
  int bottom = to_map (darkness, area.y + area.height);

  for (int y = to_map (darkness, area.y); y <= bottom; y++)
    for (int x = to_map (darkness, area.x); x <= right; x++)
      if (seen[y * stride + x] > 0)
        return TRUE;
  return FALSE;
}

/* Adds the lamp's light at each newly visited cell to LabDarkness.seen. */
static void
record_visits (LabDarkness *darkness, const Labyrinth *game, const GkTiles *tiles)
{
  if (memcmp (darkness->visited, game->visited, sizeof darkness->visited) == 0)
    return;
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (game->visited[cell] && !darkness->visited[cell])
      add_light (darkness->seen, darkness->lamp, lab_spot (cell), REMEMBERED_GROUND);
  memcpy (darkness->visited, game->visited, sizeof darkness->visited);
  cairo_surface_flush (darkness->seen);
  for (int tile = 0; tile < tiles->count; tile++)
    darkness->is_tile_seen[tile] = has_seen_any (darkness, gk_tiles_get_area (tiles, tile));
}

static void
reset (LabDarkness *darkness, const GkBackground *background, int lamp_cells)
{
  g_autoptr (cairo_surface_t) wall_lamp = render_lamp (WALL_LAMP_CELLS, WALL_LAMP_LIGHT);

  lab_darkness_clear (darkness);
  darkness->plan = background->plan;
  darkness->lamp_cells = lamp_cells;
  darkness->lamp = render_lamp (lamp_cells, 1);
  darkness->seen = lab_light_map_new ();
  darkness->is_tile_seen = g_new0 (gboolean, background->tiles->count);
  for (guint i = 0; i < background->lamps->len; i++)
    add_light (darkness->seen, wall_lamp, g_array_index (background->lamps, GkPoint, i),
               REMEMBERED_GROUND);
}

static cairo_rectangle_int_t
get_lamp_area (const LabDarkness *darkness, GkPoint spot)
{
  int unit = darkness->plan.unit;

  return gk_area_grow (
    (cairo_rectangle_int_t) { (int) lround (spot.x * unit), (int) lround (spot.y * unit) },
    (int) ((darkness->lamp_cells + LAST_LIGHT_CELLS) * unit));
}

/* A tile that has never had any light is not needed until the lamp comes near. */
static void
set_needs (const LabDarkness *darkness, const LabScene *scene)
{
  const GkTiles *tiles = scene->frame->background->tiles;
  cairo_rectangle_int_t lamp = get_lamp_area (darkness, scene->hero.spot);
  cairo_rectangle_int_t ahead = gk_area_grow (lamp, AHEAD_CELLS * darkness->plan.unit);
  cairo_rectangle_int_t landing = get_lamp_area (darkness, scene->next_landing);
  GkTileNeed *needs = scene->frame->background->needs;

  for (int tile = 0; tile < tiles->count; tile++)
    if (darkness->is_tile_seen[tile] || gk_tiles_overlap (tiles, tile, lamp))
      needs[tile] = GK_TILE_REQUIRED;
    else if (gk_tiles_overlap (tiles, tile, ahead) || gk_tiles_overlap (tiles, tile, landing))
      needs[tile] = GK_TILE_OPTIONAL;
    else
      needs[tile] = GK_TILE_UNUSED;
}

static cairo_surface_t *
render_light (const LabDarkness *darkness, GkPoint hero)
{
  cairo_surface_t *light = lab_light_map_new ();
  g_autoptr (cairo_t) cr = cairo_create (light);

  cairo_set_source_surface (cr, darkness->seen, 0, 0);
  cairo_paint (cr);
  add_light (light, darkness->lamp, hero, 1);
  return light;
}

void
lab_darkness_paint_background (LabDarkness *darkness, const LabScene *scene)
{
  const GkBackground *background = scene->frame->background;
  const GkBackgroundPlan *plan = &background->plan;
  int lamp_cells = lab_world_get_lamp_cells (&scene->game->world);
  g_autoptr (cairo_surface_t) light = NULL;

  if (memcmp (&darkness->plan, plan, sizeof *plan) != 0 || darkness->lamp_cells != lamp_cells)
    reset (darkness, background, lamp_cells);
  record_visits (darkness, scene->game, background->tiles);
  set_needs (darkness, scene);
  light = render_light (darkness, scene->hero.spot);
  lab_dimming_paint (background->tiles, scene->painter, light);
}
