#include "games/labyrinth/view/background.h"

#include "games/labyrinth/view/actors.h"
#include "games/labyrinth/view/decor.h"
#include "games/labyrinth/view/guides.h"
#include "games/labyrinth/view/hazards.h"
#include "games/labyrinth/view/objects.h"
#include "games/labyrinth/view/outline.h"
#include "games/labyrinth/view/perk-choice.h"
#include "games/labyrinth/view/summary.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

/* The view shows at least this many cells, and scrolls. A maze that would fit at MIN_FIT_SCALE of
 * that cell size or more is shown whole. */
#define VIEW_COLUMNS 19.0
#define VIEW_ROWS 13.0
#define MIN_FIT_SCALE 0.8

/* Room above the top row for the height of its walls and door. */
#define HEADROOM 0.45

#define WALL_HEIGHT (22.0 / 60)
#define TEXTURE_CELLS 8

/* In pixels. Few and wide tiles are quicker to copy, and small ones keep less outside the view. */
#define TILE_WIDTH 256
#define TILE_HEIGHT 128

/* Tiles this far outside the view are rendered too. The hero needs 200 ms to cross this margin,
 * which is long enough to render the next tiles. */
#define MARGIN_CELLS 1

/* Shadows and light are drawn at this many pixels a cell and then enlarged, which blurs them. */
#define SOFT_UNIT 8

/* What to render. It is copied for the worker thread. */
typedef struct
{
  LabMaze maze; /* a shallow copy: do not use its pointers */
  const GkEntry *character;
  const GkEntry *ghost;
} RenderInput;

/* The paths, textures and layers that all the tiles of a level are painted from. */
typedef struct
{
  const GkBackground *background;
  const LabMaze *maze;
  const LabThemeStyle *style;
  cairo_path_t *all_walls;
  cairo_pattern_t *floor, *front, *top;
  cairo_surface_t *shadows, *light, *glow;

  /* For the tile that is being painted. */
  GkPainter *painter;
  cairo_t *cr;
  cairo_path_t *walls;
} RenderContext;

/* A texture that is @rows cells high. */
static cairo_pattern_t *
load_texture (const GkBackground *background, const char *name, int rows)
{
  int unit = background->plan.unit;
  g_autoptr (cairo_surface_t) pixels =
    !g_cancellable_is_cancelled (background->cancellable)
      ? gk_art_render_picture (name, TEXTURE_CELLS * unit, rows * unit)
      : NULL;
  cairo_pattern_t *pattern = pixels != NULL ? cairo_pattern_create_for_surface (pixels)
                                            : cairo_pattern_create_rgb (GK_RGB (GK_PANEL));

  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  return pattern;
}

/* Sets @texture as the source, aligned with the grid and then moved up by @lift cells. */
static void
use_texture (const RenderContext *context, cairo_pattern_t *texture, double lift)
{
  const GkPainter *painter = context->painter;
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, round (painter->unit * 0.5) + painter->view.x,
                               round (painter->unit * (0.5 + lift)) + painter->view.y);
  cairo_pattern_set_matrix (texture, &matrix);
  cairo_set_source (context->cr, texture);
}

static void
trace_walls (const RenderContext *context, double dx, double dy)
{
  cairo_append_path (gk_painter_begin_paths (context->painter, (GkPoint) { dx, dy }),
                     context->walls);
  gk_painter_end_paths (context->painter);
}

static void
stroke (const RenderContext *context, GkColour colour, double alpha, double width)
{
  gk_set_colour (context->cr, colour, alpha);
  cairo_set_line_width (context->cr, width * context->background->plan.unit);
  cairo_set_line_join (context->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (context->cr);
}

/* Creates a low-resolution layer that covers the maze and one cell round it. The context's unit is
 * a cell. */
static cairo_t *
start_soft_layer (const RenderContext *context)
{
  g_autoptr (cairo_surface_t) layer =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (context->maze->width + 2) * SOFT_UNIT,
                                (context->maze->height + 2) * SOFT_UNIT);
  cairo_t *cr = cairo_create (layer);

  cairo_scale (cr, SOFT_UNIT, SOFT_UNIT);
  cairo_translate (cr, 1, 1);
  return cr;
}

static void
apply_soft_layer (const RenderContext *context, cairo_surface_t *layer, cairo_operator_t operation)
{
  cairo_t *cr = gk_painter_begin_paths (context->painter, (GkPoint) { -1, -1 });

  cairo_scale (cr, 1.0 / SOFT_UNIT, 1.0 / SOFT_UNIT);
  cairo_set_source_surface (cr, layer, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator (cr, operation);
  cairo_paint (cr);
  gk_painter_end_paths (context->painter);
}

static cairo_surface_t *
render_shadows (const RenderContext *context)
{
  g_autoptr (cairo_t) cr = start_soft_layer (context);

  cairo_translate (cr, 0.07, 0.13);
  cairo_append_path (cr, context->all_walls);
  gk_set_colour (cr, GK_VOID, 0.22);
  cairo_set_line_width (cr, 0.3);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, GK_VOID, 0.5);
  cairo_fill (cr);
  return cairo_surface_reference (cairo_get_target (cr));
}

/* Gives the walls height by painting their outline several times, each a little higher. The last is
 * the top. */
static void
paint_walls (const RenderContext *context)
{
  const int n_slices = 3;

  for (int slice = 0; slice < n_slices; slice++)
    {
      trace_walls (context, 0, -WALL_HEIGHT * slice / n_slices);
      stroke (context, GK_INK, 1, 0.07);
    }
  use_texture (context, context->front, 0);
  for (int slice = 0; slice < n_slices; slice++)
    {
      trace_walls (context, 0, -WALL_HEIGHT * slice / n_slices);
      cairo_fill (context->cr);
    }

  trace_walls (context, 0, -WALL_HEIGHT);
  stroke (context, GK_INK, 1, 0.07);
  trace_walls (context, 0, -WALL_HEIGHT);
  use_texture (context, context->top, WALL_HEIGHT);
  cairo_fill (context->cr);
}

/* Highlights the upper left edge of the wall tops: the part that a shifted copy of them does not
 * cover. */
static void
paint_bevel (const RenderContext *context)
{
  cairo_push_group_with_content (context->cr, CAIRO_CONTENT_ALPHA);
  trace_walls (context, 0, -WALL_HEIGHT);
  gk_set_colour (context->cr, GK_TEXT, 0.36);
  cairo_fill (context->cr);
  trace_walls (context, 0.035, 0.045 - WALL_HEIGHT);
  cairo_set_operator (context->cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (context->cr);

  g_autoptr (cairo_pattern_t) edge = cairo_pop_group (context->cr);

  gk_set_colour (context->cr, GK_TEXT, 1);
  cairo_mask (context->cr, edge);
}

static void
paint_lamp_light (const RenderContext *context,
                  cairo_t *cr,
                  GkColour colour,
                  double alpha,
                  double radius)
{
  g_autoptr (cairo_pattern_t) pool = gk_colour_new_pool (colour, alpha);

  for (guint i = 0; i < context->background->lamps->len; i++)
    {
      GkPoint lamp = g_array_index (context->background->lamps, GkPoint, i);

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
render_light (RenderContext *context)
{
  g_autoptr (cairo_t) light = start_soft_layer (context);
  g_autoptr (cairo_t) glow = start_soft_layer (context);

  gk_set_colour (light, context->style->ambient, 1);
  cairo_paint (light);
  paint_lamp_light (context, light, context->style->pool, 0.95, 3.4);
  context->light = cairo_surface_reference (cairo_get_target (light));

  paint_lamp_light (context, glow, context->style->glow, 0.42, 2.1);
  context->glow = cairo_surface_reference (cairo_get_target (glow));
}

/* Paints black over everything more than @reach outside the centre line of the outer wall. */
static void
paint_surroundings (const RenderContext *context, double reach, double headroom)
{
  const LabMaze *maze = context->maze;
  GkPoint middle = { (maze->width - 1) / 2.0, (maze->height - 1 - headroom) / 2 };
  cairo_t *cr = gk_painter_begin_paths (context->painter, (GkPoint) { 0, 0 });

  cairo_rectangle (cr, -2, -2, maze->width + 4, maze->height + 4);
  gk_shape_rounded_box (cr, middle, maze->width - 1 + 2 * reach,
                        maze->height - 1 + 2 * reach + headroom, reach / 2);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  gk_set_colour (cr, GK_VOID, 1);
  cairo_fill (cr);
  gk_painter_end_paths (context->painter);
}

static void
paint_tile (gpointer data, GkPainter *painter)
{
  RenderContext *context = data;
  const GkBackground *background = context->background;
  g_autoptr (cairo_path_t) walls = lab_outline_crop (context->all_walls, painter);

  context->painter = painter;
  context->cr = painter->cr;
  context->walls = walls;
  use_texture (context, context->floor, 0);
  cairo_paint (context->cr);
  lab_decor_paint_floor (painter, context->maze);
  if (background->plan.high_contrast)
    {
      gk_set_colour (context->cr, GK_VOID, 0.7);
      cairo_paint (context->cr);
    }
  apply_soft_layer (context, context->shadows, CAIRO_OPERATOR_OVER);
  paint_surroundings (context, 0.1, 0);
  paint_walls (context);
  paint_bevel (context);
  lab_decor_paint_props (painter, context->maze, background->lamps);
  if (background->plan.high_contrast)
    {
      trace_walls (context, 0, -WALL_HEIGHT);
      stroke (context, GK_TEXT, 1, 0.06);
    }
  else
    {
      apply_soft_layer (context, context->light, CAIRO_OPERATOR_MULTIPLY);
      apply_soft_layer (context, context->glow, CAIRO_OPERATOR_SCREEN);
    }
  paint_surroundings (context, LAB_WALL_REACH + 0.08, WALL_HEIGHT);
}

static gpointer
start_rendering (GkBackground *background, gconstpointer data)
{
  const RenderInput *input = data;
  const LabMaze *maze = &input->maze;
  const LabThemeStyle *style = lab_level_get_style (maze->level);
  RenderContext *context = g_new (RenderContext, 1);

  *context = (RenderContext) { background, maze, style, lab_outline_walls (maze, style) };
  lab_decor_place_lamps (maze, background->lamps);
  context->floor = load_texture (background, style->floor, TEXTURE_CELLS);
  context->front = load_texture (background, style->front, 1);
  context->top = load_texture (background, style->top, TEXTURE_CELLS);
  context->shadows = render_shadows (context);
  render_light (context);
  lab_objects_prepare (background, maze);
  lab_hazards_prepare (background, maze);
  lab_actors_prepare (background, maze, input->character);
  if (input->ghost != NULL)
    {
      gk_background_preload (background, input->ghost->sprite.sheet, LAB_ACTOR_SIZE);
      gk_background_preload (background, input->ghost->sprite.sheet, LAB_ICON_SIZE);
    }
  lab_guides_prepare (background, maze);
  lab_perk_choice_prepare (background, maze);
  lab_summary_prepare (background);
  return context;
}

static void
finish_rendering (gpointer data)
{
  RenderContext *context = data;

  cairo_path_destroy (context->all_walls);
  cairo_pattern_destroy (context->floor);
  cairo_pattern_destroy (context->front);
  cairo_pattern_destroy (context->top);
  cairo_surface_destroy (context->shadows);
  cairo_surface_destroy (context->light);
  cairo_surface_destroy (context->glow);
  g_free (context);
}

static int
choose_unit (const LabMaze *maze, int width, int height)
{
  double scrolling = fmin (width / VIEW_COLUMNS, height / VIEW_ROWS);
  double whole = fmin ((double) width / maze->width, height / (maze->height + HEADROOM));

  return MAX ((int) (whole >= scrolling * MIN_FIT_SCALE ? whole : scrolling), SOFT_UNIT);
}

GkBackgroundPlan
lab_background_plan (const LabMaze *maze, int width, int height, gboolean high_contrast)
{
  int unit = choose_unit (maze, width, height);
  cairo_rectangle_int_t bounds = { -unit / 2, -(int) ((0.5 + HEADROOM) * unit), maze->width * unit,
                                   (int) ceil ((maze->height + HEADROOM) * unit) };

  return (
    GkBackgroundPlan) { maze->level, unit, high_contrast, { bounds, TILE_WIDTH, TILE_HEIGHT } };
}

/* The start of the view on one axis: centred on @focus, but kept within the background. */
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
                        const GkEntry *ghost,
                        cairo_rectangle_int_t view,
                        cairo_rectangle_int_t next_view)
{
  static const GkBackgroundRenderer renderer = { start_rendering, paint_tile, finish_rendering };
  RenderInput input = { *maze, character, ghost };
  GkBackgroundRequest request = { *plan, &renderer, &input, sizeof input, view };

  g_return_if_fail (cache != NULL);
  g_return_if_fail (character != NULL);

  gdk_rectangle_union (&view, &next_view, &request.near);
  request.near = gk_area_grow (request.near, (int) (MARGIN_CELLS * plan->unit));
  gk_background_cache_request (cache, &request);
}
