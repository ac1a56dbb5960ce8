#include "games/labyrinth/view/darkness.h"

#include "games/labyrinth/view/background.h"
#include "view/paint/gk-bitmap.h"

#include <math.h>

/* The light is full until this far inside the lamp's reach, and ends this far outside it. */
#define FULL_LIGHT_CELLS 1.4
#define LAST_LIGHT_CELLS 0.8
/* The reach of the lamps on the walls. */
#define WALL_LAMP_CELLS 1.5
#define WALL_LAMP_LIGHT 0.8
#define REMEMBERED_GROUND 0.46
#define REMEMBERED_THINGS 0.6
/* Pixels per cell in LabDarkness.seen and .veil, which have a margin of one cell. */
#define SEEN_UNIT 8
#define SEEN_WIDTH ((LAB_MAX_WIDTH + 2) * SEEN_UNIT)
#define SEEN_HEIGHT ((LAB_MAX_HEIGHT + 2) * SEEN_UNIT)
/* The area of the dim tiles that a frame renews, which keeps up with a running hero. */
#define RENEWED_CELLS 8
/* Tiles are rendered this far ahead of the lamp, and of the view. */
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
  cairo_surface_destroy (darkness->veil);
  g_clear_pointer (&darkness->dim_tiles, gk_tiles_free);
  g_free (darkness->seen_by_tile);
  g_free (darkness->shown_by_tile);
  *darkness = (LabDarkness) { 0 };
}

static cairo_surface_t *
render_lamp (int unit, double lamp_cells, double brightness)
{
  const int n_stops = 16;
  int reach = (int) ((lamp_cells + LAST_LIGHT_CELLS) * unit);
  cairo_surface_t *lamp = cairo_image_surface_create (CAIRO_FORMAT_A8, 2 * reach, 2 * reach);
  g_autoptr (cairo_t) cr = cairo_create (lamp);
  g_autoptr (cairo_pattern_t) falloff =
    cairo_pattern_create_radial (reach, reach, 0, reach, reach, reach);

  for (int i = 0; i <= n_stops; i++)
    cairo_pattern_add_color_stop_rgba (
      falloff, (double) i / n_stops, 0, 0, 0,
      brightness * light_at_distance ((lamp_cells + LAST_LIGHT_CELLS) * i / n_stops, lamp_cells));
  cairo_set_source (cr, falloff);
  cairo_paint (cr);
  return lamp;
}

/* Converts a coordinate from background pixels to the pixels of LabDarkness.seen. */
static double
to_seen (const LabDarkness *darkness, int pixel)
{
  return ((double) pixel / darkness->plan.unit + 1) * SEEN_UNIT;
}

static int
sum_seen (const LabDarkness *darkness, cairo_rectangle_int_t area)
{
  const guchar *seen = cairo_image_surface_get_data (darkness->seen);
  int stride = cairo_image_surface_get_stride (darkness->seen);
  int right = (int) to_seen (darkness, area.x + area.width);
  int bottom = (int) to_seen (darkness, area.y + area.height);
  int sum = 0;

  for (int y = (int) to_seen (darkness, area.y); y <= bottom; y++)
    for (int x = (int) to_seen (darkness, area.x); x <= right; x++)
      sum += seen[y * stride + x];
  return sum;
}

static void
render_veil (LabDarkness *darkness)
{
  g_autoptr (cairo_t) cr = cairo_create (darkness->veil);

  gk_set_colour (cr, GK_VOID, 1);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  gk_set_colour (cr, GK_VOID, REMEMBERED_GROUND);
  cairo_mask_surface (cr, darkness->seen, 0, 0);
}

static void
add_light (LabDarkness *darkness, cairo_surface_t *lamp, GkPoint spot)
{
  g_autoptr (cairo_t) cr = cairo_create (darkness->seen);
  double reach = cairo_image_surface_get_width (lamp) / 2.0;

  cairo_mask_surface (cr, lamp, (spot.x + 1) * SEEN_UNIT - reach, (spot.y + 1) * SEEN_UNIT - reach);
}

/* Adds the lamp's light at each newly visited cell to LabDarkness.seen. Repeated light approaches a
 * fixed maximum. */
static void
record_visits (LabDarkness *darkness, const Labyrinth *game)
{
  g_autoptr (cairo_surface_t) lamp = NULL;

  if (memcmp (darkness->visited, game->visited, sizeof darkness->visited) == 0)
    return;
  lamp = render_lamp (SEEN_UNIT, darkness->lamp_cells, 1);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (game->visited[cell] && !darkness->visited[cell])
      add_light (darkness, lamp, lab_spot (cell));
  memcpy (darkness->visited, game->visited, sizeof darkness->visited);
  render_veil (darkness);
  cairo_surface_flush (darkness->seen);
  for (int tile = 0; tile < darkness->dim_tiles->count; tile++)
    darkness->seen_by_tile[tile] =
      sum_seen (darkness, gk_tiles_get_area (darkness->dim_tiles, tile));
}

/* Makes the dim version of a tile by painting the veil over the lit one. */
static void
make_dim_tile (LabDarkness *darkness, cairo_surface_t *lit, int tile)
{
  cairo_rectangle_int_t area = gk_tiles_get_area (darkness->dim_tiles, tile);
  cairo_surface_t *dim = gk_tile_new (area);
  g_autoptr (cairo_t) cr = cairo_create (dim);

  gk_set_source_exact (cr, lit, 0, 0);
  cairo_paint (cr);
  cairo_scale (cr, (double) darkness->plan.unit / SEEN_UNIT,
               (double) darkness->plan.unit / SEEN_UNIT);
  cairo_set_source_surface (cr, darkness->veil, -to_seen (darkness, area.x),
                            -to_seen (darkness, area.y));
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  gk_tiles_set (darkness->dim_tiles, tile, dim);
  darkness->shown_by_tile[tile] = darkness->seen_by_tile[tile];
}

/* Makes the missing dim tiles in view, and at most one other: one that is about to scroll into
 * view, or else the most outdated. The others can wait, because what has changed on them is still
 * under the lamp. */
static void
update_dim_tiles (LabDarkness *darkness, const LabScene *scene)
{
  const GkTiles *lit = scene->frame->background->tiles;
  cairo_rectangle_int_t view = scene->painter->view;
  /* Once the level is over the view stays still, and the next level needs the memory. */
  int ahead = scene->game->phase == LAB_CLEARED ? 0 : AHEAD_CELLS * darkness->plan.unit;
  cairo_rectangle_int_t near = gk_area_grow (view, ahead);
  int stalest = -1, most = 0;

  gk_tiles_drop_outside (darkness->dim_tiles, gk_area_grow (near, darkness->plan.unit / 4));
  for (int tile = 0; tile < lit->count; tile++)
    {
      gboolean missing = darkness->dim_tiles->surfaces[tile] == NULL;
      int lag = missing ? G_MAXINT : darkness->seen_by_tile[tile] - darkness->shown_by_tile[tile];

      if (lit->surfaces[tile] == NULL || darkness->seen_by_tile[tile] == 0 ||
          !gk_tiles_overlap (lit, tile, near))
        continue;
      if (missing && gk_tiles_overlap (lit, tile, view))
        make_dim_tile (darkness, lit->surfaces[tile], tile);
      else if (lag > most)
        {
          stalest = tile;
          most = lag;
        }
    }
  if (stalest >= 0)
    make_dim_tile (darkness, lit->surfaces[stalest], stalest);
}

static void
reset (LabDarkness *darkness, const GkBackground *background, int lamp_cells)
{
  const GkBackgroundPlan *plan = &background->plan;
  g_autoptr (cairo_surface_t) wall_lamp = render_lamp (SEEN_UNIT, WALL_LAMP_CELLS, WALL_LAMP_LIGHT);

  lab_darkness_clear (darkness);
  darkness->plan = *plan;
  darkness->lamp_cells = lamp_cells;
  darkness->lamp = render_lamp (plan->unit, lamp_cells, 1);
  darkness->seen = cairo_image_surface_create (CAIRO_FORMAT_A8, SEEN_WIDTH, SEEN_HEIGHT);
  darkness->veil = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SEEN_WIDTH, SEEN_HEIGHT);
  darkness->dim_tiles = gk_tiles_new (plan->tiling);
  darkness->seen_by_tile = g_new0 (int, darkness->dim_tiles->count);
  darkness->shown_by_tile = g_new0 (int, darkness->dim_tiles->count);
  for (guint i = 0; i < background->lamps->len; i++)
    add_light (darkness, wall_lamp, g_array_index (background->lamps, GkPoint, i));
}

static cairo_rectangle_int_t
get_lamp_area (const LabDarkness *darkness, GkPoint spot)
{
  int side = cairo_image_surface_get_width (darkness->lamp);

  return (cairo_rectangle_int_t) { (int) lround (spot.x * darkness->plan.unit) - side / 2,
                                   (int) lround (spot.y * darkness->plan.unit) - side / 2, side,
                                   side };
}

/* A lit tile is needed only under the lamp, or to make its dim tile from. */
static void
set_needs (const LabDarkness *darkness, const LabScene *scene)
{
  const GkTiles *dim_tiles = darkness->dim_tiles;
  cairo_rectangle_int_t lamp = get_lamp_area (darkness, scene->hero.spot);
  cairo_rectangle_int_t ahead = gk_area_grow (lamp, (int) (AHEAD_CELLS * darkness->plan.unit));
  cairo_rectangle_int_t landing = get_lamp_area (darkness, scene->next_landing);
  GkTileNeed *needs = scene->frame->background->needs;

  for (int tile = 0; tile < dim_tiles->count; tile++)
    if (gk_tiles_overlap (dim_tiles, tile, lamp) ||
        (darkness->seen_by_tile[tile] > 0 && dim_tiles->surfaces[tile] == NULL))
      needs[tile] = GK_TILE_REQUIRED;
    else if (gk_tiles_overlap (dim_tiles, tile, ahead) ||
             gk_tiles_overlap (dim_tiles, tile, landing) ||
             darkness->seen_by_tile[tile] > darkness->shown_by_tile[tile])
      needs[tile] = GK_TILE_OPTIONAL;
    else
      needs[tile] = GK_TILE_UNUSED;
}

void
lab_darkness_paint_background (LabDarkness *darkness, const LabScene *scene)
{
  const GkBackground *background = scene->frame->background;
  const GkBackgroundPlan *plan = &background->plan;
  int lamp_cells = lab_world_get_lamp_cells (&scene->game->world);

  if (memcmp (&darkness->plan, plan, sizeof *plan) != 0 || darkness->lamp_cells != lamp_cells)
    reset (darkness, background, lamp_cells);
  record_visits (darkness, scene->game);
  for (int pixels = RENEWED_CELLS * plan->unit * plan->unit; pixels > 0;
       pixels -= plan->tiling.tile_width * plan->tiling.tile_height)
    update_dim_tiles (darkness, scene);
  set_needs (darkness, scene);
  gk_tiles_paint (darkness->dim_tiles, scene->painter);
  gk_tiles_paint_masked (background->tiles, scene->painter, darkness->lamp,
                         get_lamp_area (darkness, scene->hero.spot));
}
