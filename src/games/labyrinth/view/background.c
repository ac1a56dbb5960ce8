#include "games/labyrinth/view/background.h"

#include "games/labyrinth/view/actors.h"
#include "games/labyrinth/view/decor.h"
#include "games/labyrinth/view/fittings.h"
#include "games/labyrinth/view/outline.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

/* A maze scrolls behind a view of at least this many cells, unless a little squeezing fits it. */
#define VIEW_COLUMNS 19.0
#define VIEW_ROWS 13.0
#define MAX_SQUEEZE 0.8

/* Room above the top row for the height of its walls and door. */
#define HEADROOM 0.45

#define WALL_HEIGHT (22.0 / 60)
#define TEXTURE_CELLS 8
#define TILE_CELLS 2

/* The hero takes a fifth of a second over this, which is time enough to bake what comes next. */
#define MARGIN_CELLS 1

/* Shadows and light are drawn at this many pixels a cell and then enlarged, which blurs them. */
#define SOFT_UNIT 8

typedef struct
{
  LabMaze maze; /* its own pointers are not to be followed */
  const GkEntry *character;
} Subject;

/* What every tile of a level is painted from. */
typedef struct
{
  const GkBackground *background;
  const LabMaze *maze;
  const LabLook *look;
  cairo_path_t *all_walls;
  cairo_pattern_t *floor, *front, *top;
  cairo_surface_t *shadows, *light, *glow;

  /* For the tile under way. */
  GkPainter *painter;
  cairo_t *cr;
  cairo_path_t *walls;
} Oven;

/* A texture that is @rows cells high. */
static cairo_pattern_t *
load_texture (const GkBackground *background, const char *name, int rows)
{
  int unit = background->plan.unit;
  g_autoptr (cairo_surface_t) pixels =
    !g_cancellable_is_cancelled (background->unwanted)
      ? gk_art_render_picture (name, TEXTURE_CELLS * unit, rows * unit)
      : NULL;
  cairo_pattern_t *pattern = pixels != NULL ? cairo_pattern_create_for_surface (pixels)
                                            : cairo_pattern_create_rgb (GK_RGB (GK_PANEL));

  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  return pattern;
}

/* Lays @texture @lift cells above where the grid would have it. */
static void
use_texture (const Oven *oven, cairo_pattern_t *texture, double lift)
{
  const GkPainter *painter = oven->painter;
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, round (painter->unit * 0.5) + painter->view.x,
                               round (painter->unit * (0.5 + lift)) + painter->view.y);
  cairo_pattern_set_matrix (texture, &matrix);
  cairo_set_source (oven->cr, texture);
}

static void
trace_walls (const Oven *oven, double dx, double dy)
{
  cairo_append_path (gk_painter_begin_paths (oven->painter, (GkPoint) { dx, dy }), oven->walls);
  gk_painter_end_paths (oven->painter);
}

static void
stroke (const Oven *oven, GkColour colour, double alpha, double width)
{
  gk_set_colour (oven->cr, colour, alpha);
  cairo_set_line_width (oven->cr, width * oven->background->plan.unit);
  cairo_set_line_join (oven->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (oven->cr);
}

/* A coarse layer over the whole maze and a cell all round it, with a context in cells. */
static cairo_t *
start_soft_layer (const Oven *oven)
{
  g_autoptr (cairo_surface_t) layer = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (oven->maze->width + 2) * SOFT_UNIT, (oven->maze->height + 2) * SOFT_UNIT);
  cairo_t *cr = cairo_create (layer);

  cairo_scale (cr, SOFT_UNIT, SOFT_UNIT);
  cairo_translate (cr, 1, 1);
  return cr;
}

static void
apply_soft_layer (const Oven *oven, cairo_surface_t *layer, cairo_operator_t operation)
{
  cairo_t *cr = gk_painter_begin_paths (oven->painter, (GkPoint) { -1, -1 });

  cairo_scale (cr, 1.0 / SOFT_UNIT, 1.0 / SOFT_UNIT);
  cairo_set_source_surface (cr, layer, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator (cr, operation);
  cairo_paint (cr);
  gk_painter_end_paths (oven->painter);
}

static cairo_surface_t *
render_shadows (const Oven *oven)
{
  g_autoptr (cairo_t) cr = start_soft_layer (oven);

  cairo_translate (cr, 0.07, 0.13);
  cairo_append_path (cr, oven->all_walls);
  gk_set_colour (cr, GK_VOID, 0.22);
  cairo_set_line_width (cr, 0.3);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, GK_VOID, 0.5);
  cairo_fill (cr);
  return cairo_surface_reference (cairo_get_target (cr));
}

/* A wall is its outline stacked up in slices, the last of which is its top. */
static void
paint_walls (const Oven *oven)
{
  const int n_slices = 3;

  for (int slice = 0; slice < n_slices; slice++)
    {
      trace_walls (oven, 0, -WALL_HEIGHT * slice / n_slices);
      stroke (oven, GK_INK, 1, 0.07);
    }
  use_texture (oven, oven->front, 0);
  for (int slice = 0; slice < n_slices; slice++)
    {
      trace_walls (oven, 0, -WALL_HEIGHT * slice / n_slices);
      cairo_fill (oven->cr);
    }

  trace_walls (oven, 0, -WALL_HEIGHT);
  stroke (oven, GK_INK, 1, 0.07);
  trace_walls (oven, 0, -WALL_HEIGHT);
  use_texture (oven, oven->top, WALL_HEIGHT);
  cairo_fill (oven->cr);
}

/* The pale upper left edge is the part of the tops that a shifted copy of them leaves bare. */
static void
paint_bevel (const Oven *oven)
{
  cairo_push_group_with_content (oven->cr, CAIRO_CONTENT_ALPHA);
  trace_walls (oven, 0, -WALL_HEIGHT);
  gk_set_colour (oven->cr, GK_TEXT, 0.36);
  cairo_fill (oven->cr);
  trace_walls (oven, 0.035, 0.045 - WALL_HEIGHT);
  cairo_set_operator (oven->cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (oven->cr);

  g_autoptr (cairo_pattern_t) edge = cairo_pop_group (oven->cr);

  gk_set_colour (oven->cr, GK_TEXT, 1);
  cairo_mask (oven->cr, edge);
}

static void
pour_pools (const Oven *oven, cairo_t *cr, GkColour colour, double alpha, double radius)
{
  g_autoptr (cairo_pattern_t) pool = gk_colour_new_pool (colour, alpha);

  for (guint i = 0; i < oven->background->lamps->len; i++)
    {
      GkPoint lamp = g_array_index (oven->background->lamps, GkPoint, i);

      cairo_save (cr);
      cairo_translate (cr, lamp.x, lamp.y + 0.4);
      cairo_scale (cr, radius, radius);
      cairo_set_source (cr, pool);
      cairo_rectangle (cr, -1, -1, 2, 2);
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

static void
render_light (Oven *oven)
{
  g_autoptr (cairo_t) light = start_soft_layer (oven);
  g_autoptr (cairo_t) glow = start_soft_layer (oven);

  gk_set_colour (light, oven->look->ambient, 1);
  cairo_paint (light);
  pour_pools (oven, light, oven->look->pool, 0.95, 3.4);
  oven->light = cairo_surface_reference (cairo_get_target (light));

  pour_pools (oven, glow, oven->look->glow, 0.42, 2.1);
  oven->glow = cairo_surface_reference (cairo_get_target (glow));
}

/* Blacks out all that is more than @reach from the middle of the outer wall. */
static void
paint_surroundings (const Oven *oven, double reach, double headroom)
{
  const LabMaze *maze = oven->maze;
  GkPoint middle = { (maze->width - 1) / 2.0, (maze->height - 1 - headroom) / 2 };
  cairo_t *cr = gk_painter_begin_paths (oven->painter, (GkPoint) { 0, 0 });

  cairo_rectangle (cr, -2, -2, maze->width + 4, maze->height + 4);
  gk_shape_rounded_box (cr, middle, maze->width - 1 + 2 * reach,
                        maze->height - 1 + 2 * reach + headroom, reach / 2);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  gk_set_colour (cr, GK_VOID, 1);
  cairo_fill (cr);
  gk_painter_end_paths (oven->painter);
}

static void
paint_tile (gpointer data, GkPainter *painter)
{
  Oven *oven = data;
  const GkBackground *background = oven->background;
  g_autoptr (cairo_path_t) walls = lab_outline_crop (oven->all_walls, painter);

  oven->painter = painter;
  oven->cr = painter->cr;
  oven->walls = walls;
  use_texture (oven, oven->floor, 0);
  cairo_paint (oven->cr);
  lab_decor_paint_floor (painter, oven->maze);
  if (background->plan.high_contrast)
    {
      gk_set_colour (oven->cr, GK_VOID, 0.7);
      cairo_paint (oven->cr);
    }
  apply_soft_layer (oven, oven->shadows, CAIRO_OPERATOR_OVER);
  paint_surroundings (oven, 0.1, 0);
  paint_walls (oven);
  paint_bevel (oven);
  lab_decor_paint_props (painter, oven->maze, background->lamps);
  if (background->plan.high_contrast)
    {
      trace_walls (oven, 0, -WALL_HEIGHT);
      stroke (oven, GK_TEXT, 1, 0.06);
    }
  else
    {
      apply_soft_layer (oven, oven->light, CAIRO_OPERATOR_MULTIPLY);
      apply_soft_layer (oven, oven->glow, CAIRO_OPERATOR_SCREEN);
    }
  paint_surroundings (oven, LAB_WALL_REACH + 0.08, WALL_HEIGHT);
}

static gpointer
start_baking (GkBackground *background, gconstpointer data)
{
  const Subject *subject = data;
  const LabMaze *maze = &subject->maze;
  const LabLook *look = lab_look_of_level (maze->level);
  Oven *oven = g_new (Oven, 1);

  *oven = (Oven) { background, maze, look, lab_outline_walls (maze, look) };
  lab_decor_place_lamps (maze, background->lamps);
  oven->floor = load_texture (background, look->floor, TEXTURE_CELLS);
  oven->front = load_texture (background, look->front, 1);
  oven->top = load_texture (background, look->top, TEXTURE_CELLS);
  oven->shadows = render_shadows (oven);
  render_light (oven);
  lab_fittings_prepare (background, maze);
  lab_actors_prepare (background, maze, subject->character);
  return oven;
}

static void
finish_baking (gpointer data)
{
  Oven *oven = data;

  cairo_path_destroy (oven->all_walls);
  cairo_pattern_destroy (oven->floor);
  cairo_pattern_destroy (oven->front);
  cairo_pattern_destroy (oven->top);
  cairo_surface_destroy (oven->shadows);
  cairo_surface_destroy (oven->light);
  cairo_surface_destroy (oven->glow);
  g_free (oven);
}

static int
choose_unit (const LabMaze *maze, int width, int height)
{
  double scrolling = fmin (width / VIEW_COLUMNS, height / VIEW_ROWS);
  double whole = fmin ((double) width / maze->width, height / (maze->height + HEADROOM));

  return MAX ((int) (whole >= scrolling * MAX_SQUEEZE ? whole : scrolling), SOFT_UNIT);
}

GkBackgroundPlan
lab_background_plan (const LabMaze *maze, int width, int height, gboolean high_contrast)
{
  int unit = choose_unit (maze, width, height);
  cairo_rectangle_int_t bounds = { -unit / 2, -(int) ((0.5 + HEADROOM) * unit), maze->width * unit,
                                   (int) ceil ((maze->height + HEADROOM) * unit) };

  return (GkBackgroundPlan) {
    maze->level, unit, high_contrast, { bounds, TILE_CELLS * unit, TILE_CELLS * unit }
  };
}

/* Along one axis: keeps @focus in the middle, as far as the background reaches. */
static int
place_view (int view, int start, int length, double focus)
{
  if (length <= view)
    return start - (view - length) / 2;
  return CLAMP ((int) lround (focus) - view / 2, start, start + length - view);
}

cairo_rectangle_int_t
lab_background_get_view (const GkBackgroundPlan *plan, GkPoint focus, int width, int height)
{
  const cairo_rectangle_int_t *bounds = &plan->tiling.bounds;

  return (cairo_rectangle_int_t) {
    place_view (width, bounds->x, bounds->width, focus.x * plan->unit),
    place_view (height, bounds->y, bounds->height, focus.y * plan->unit), width, height
  };
}

void
lab_background_request (GkBackgroundCache *cache,
                        const GkBackgroundPlan *plan,
                        const LabMaze *maze,
                        const GkEntry *character,
                        cairo_rectangle_int_t view,
                        cairo_rectangle_int_t soon)
{
  static const GkBaker baker = { start_baking, paint_tile, finish_baking };
  Subject subject = { *maze, character };
  GkBackgroundRequest order = { *plan, &baker, &subject, sizeof subject, view };

  gdk_rectangle_union (&view, &soon, &order.near);
  order.near = gk_area_grow (order.near, (int) (MARGIN_CELLS * plan->unit));
  gk_background_cache_request (cache, &order);
}
