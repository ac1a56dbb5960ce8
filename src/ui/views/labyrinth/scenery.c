#include "ui/views/labyrinth/scenery.h"

#include "ui/paint/gk-shapes.h"
#include "ui/views/labyrinth/actors.h"
#include "ui/views/labyrinth/decor.h"
#include "ui/views/labyrinth/fittings.h"
#include "ui/views/labyrinth/outline.h"

#include <math.h>

/* A maze scrolls behind a view of at least this many cells, unless a little squeezing fits it. */
#define VIEW_COLUMNS 19.0
#define VIEW_ROWS 13.0
#define MAX_SQUEEZE 0.8

/* Room above the top row for the height of its walls and door. */
#define HEADROOM 0.45

#define WALL_HEIGHT (22.0 / 60)
#define TEXTURE_CELLS 8

/* Shadows and light are drawn at this many pixels a cell and then enlarged, which blurs them. */
#define SOFT_UNIT 8

typedef struct
{
  LabMaze maze; /* its own pointers are not to be followed */
  const GkEntry *character;
} Subject;

typedef struct
{
  GkScenery *scenery;
  const LabMaze *maze;
  const LabLook *look;
  cairo_t *cr;
  cairo_path_t *walls;
} Oven;

/* Repeats a texture that is @rows cells high, @lift cells above where the grid would have it. */
static cairo_pattern_t *
load_texture (const Oven *oven, const char *name, int rows, double lift)
{
  const GkScenery *scenery = oven->scenery;
  int unit = scenery->plan.unit;
  g_autoptr (cairo_surface_t) tile =
    gk_art_render_picture (name, TEXTURE_CELLS * unit, rows * unit);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (tile);
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, round (unit * 0.5) - scenery->origin_x,
                               round (unit * (0.5 + lift)) - scenery->origin_y);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  return pattern;
}

static void
trace_walls (const Oven *oven, double dx, double dy)
{
  cairo_append_path (gk_painter_begin_paths (oven->scenery->painter, (GkPoint){ dx, dy }),
                     oven->walls);
  gk_painter_end_paths (oven->scenery->painter);
}

static void
stroke (const Oven *oven, GkColour colour, double alpha, double width)
{
  gk_set_colour (oven->cr, colour, alpha);
  cairo_set_line_width (oven->cr, width * oven->scenery->plan.unit);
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
apply_soft_layer (const Oven *oven, cairo_t *layer, cairo_operator_t operation)
{
  cairo_t *cr = gk_painter_begin_paths (oven->scenery->painter, (GkPoint){ -1, -1 });

  cairo_scale (cr, 1.0 / SOFT_UNIT, 1.0 / SOFT_UNIT);
  cairo_set_source_surface (cr, cairo_get_target (layer), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator (cr, operation);
  cairo_paint (cr);
  gk_painter_end_paths (oven->scenery->painter);
}

static void
paint_floor (const Oven *oven)
{
  g_autoptr (cairo_pattern_t) floor = load_texture (oven, oven->look->floor, TEXTURE_CELLS, 0);

  cairo_set_source (oven->cr, floor);
  cairo_paint (oven->cr);
}

static void
paint_wall_shadows (const Oven *oven)
{
  g_autoptr (cairo_t) cr = start_soft_layer (oven);

  cairo_translate (cr, 0.07, 0.13);
  cairo_append_path (cr, oven->walls);
  gk_set_colour (cr, GK_VOID, 0.22);
  cairo_set_line_width (cr, 0.3);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, GK_VOID, 0.5);
  cairo_fill (cr);
  apply_soft_layer (oven, cr, CAIRO_OPERATOR_OVER);
}

/* A wall is its outline stacked up in slices, the last of which is its top. */
static void
paint_walls (const Oven *oven)
{
  const int n_slices = 3;
  g_autoptr (cairo_pattern_t) front = load_texture (oven, oven->look->front, 1, 0);
  g_autoptr (cairo_pattern_t) top =
    load_texture (oven, oven->look->top, TEXTURE_CELLS, WALL_HEIGHT);

  for (int slice = 0; slice < n_slices; slice++)
    {
      trace_walls (oven, 0, -WALL_HEIGHT * slice / n_slices);
      stroke (oven, GK_INK, 1, 0.07);
    }
  cairo_set_source (oven->cr, front);
  for (int slice = 0; slice < n_slices; slice++)
    {
      trace_walls (oven, 0, -WALL_HEIGHT * slice / n_slices);
      cairo_fill (oven->cr);
    }

  trace_walls (oven, 0, -WALL_HEIGHT);
  stroke (oven, GK_INK, 1, 0.07);
  trace_walls (oven, 0, -WALL_HEIGHT);
  cairo_set_source (oven->cr, top);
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

  for (guint i = 0; i < oven->scenery->lamps->len; i++)
    {
      GkPoint lamp = g_array_index (oven->scenery->lamps, GkPoint, i);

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
paint_light (const Oven *oven)
{
  g_autoptr (cairo_t) light = start_soft_layer (oven);
  g_autoptr (cairo_t) glow = start_soft_layer (oven);

  gk_set_colour (light, oven->look->ambient, 1);
  cairo_paint (light);
  pour_pools (oven, light, oven->look->pool, 0.95, 3.4);
  apply_soft_layer (oven, light, CAIRO_OPERATOR_MULTIPLY);

  pour_pools (oven, glow, oven->look->glow, 0.42, 2.1);
  apply_soft_layer (oven, glow, CAIRO_OPERATOR_SCREEN);
}

/* Blacks out all that is more than @reach from the middle of the outer wall. */
static void
paint_surroundings (const Oven *oven, double reach, double headroom)
{
  const LabMaze *maze = oven->maze;
  GkPoint middle = { (maze->width - 1) / 2.0, (maze->height - 1 - headroom) / 2 };
  cairo_t *cr = gk_painter_begin_paths (oven->scenery->painter, (GkPoint){ 0, 0 });

  cairo_rectangle (cr, -2, -2, maze->width + 4, maze->height + 4);
  gk_shape_rounded_box (cr, middle, maze->width - 1 + 2 * reach,
                        maze->height - 1 + 2 * reach + headroom, reach / 2);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  gk_set_colour (cr, GK_VOID, 1);
  cairo_fill (cr);
  gk_painter_end_paths (oven->scenery->painter);
}

static void
bake (GkScenery *scenery, gconstpointer data)
{
  const Subject *subject = data;
  const LabMaze *maze = &subject->maze;
  const LabLook *look = lab_look_of_level (maze->level);
  g_autoptr (cairo_t) cr = gk_scenery_start_background (
    scenery, maze->width, maze->height + HEADROOM, (GkPoint){ 0.5, 0.5 + HEADROOM });
  g_autoptr (cairo_path_t) walls = lab_outline_walls (maze, look);
  Oven oven = { scenery, maze, look, cr, walls };

  lab_decor_place_lamps (maze, scenery->lamps);
  paint_floor (&oven);
  lab_decor_paint_floor (scenery->painter, maze);
  if (scenery->plan.high_contrast)
    {
      gk_set_colour (cr, GK_VOID, 0.7);
      cairo_paint (cr);
    }
  paint_wall_shadows (&oven);
  paint_surroundings (&oven, 0.1, 0);
  paint_walls (&oven);
  paint_bevel (&oven);
  lab_decor_paint_props (scenery->painter, maze, scenery->lamps);
  if (scenery->plan.high_contrast)
    {
      trace_walls (&oven, 0, -WALL_HEIGHT);
      stroke (&oven, GK_TEXT, 1, 0.06);
    }
  else
    paint_light (&oven);
  paint_surroundings (&oven, LAB_WALL_REACH + 0.08, WALL_HEIGHT);

  lab_fittings_prepare (scenery->painter, maze);
  lab_actors_prepare (scenery->painter, maze, subject->character);
}

static int
choose_unit (const LabMaze *maze, int width, int height)
{
  double scrolling = fmin (width / VIEW_COLUMNS, height / VIEW_ROWS);
  double whole = fmin ((double) width / maze->width, height / (maze->height + HEADROOM));

  return MAX ((int) (whole >= scrolling * MAX_SQUEEZE ? whole : scrolling), SOFT_UNIT);
}

void
lab_scenery_order (GkSceneryShop *shop,
                   const LabMaze *maze,
                   const GkEntry *character,
                   int width,
                   int height)
{
  Subject subject = { *maze, character };

  gk_scenery_shop_order (
    shop, &(GkSceneryOrder){
            { maze->level, choose_unit (maze, width, height) }, bake, &subject, sizeof subject });
}
