#include "games/thief/view/hazards.h"

#include "games/thief/rules/dangers.h"
#include "games/thief/view/marks.h"
#include "view/paint/gk-ornaments.h"

#include <math.h>

/* A warning's mark grows over this long. */
#define RIPENING_TICKS 66.0
#define FALL_TICKS 14.0
#define FALL_HEIGHT 4.0
/* How far over the border something that rolls or drifts in can be seen. */
#define ENTRY_MARGIN 0.8
/* The deck's arrows show the way that it will roll this much later. */
#define TILT_LEAD_TICKS 45

#define LIGHT_COLOUR 0xffe9a8
#define WATER_COLOUR 0x9ff0e6
#define BRASS 0xe0a040
#define STEEL 0xa9a3c9

/* A hazard in the painter's units. */
typedef struct
{
  GkPoint from, to;
  double radius, length, angle;
  int warning_ticks;
  double ripeness; /* of its warning, from 0 to 1 */
  double alpha;    /* faint until it hurts */
  const char *sheet;
  double size; /* of its sprites */
} Shape;

/* How one kind of hazard is painted. */
typedef struct
{
  void (*paint) (const ThiefScene *scene, const Shape *shape);
  gboolean is_raised;
  int theme; /* that uses the sheet */
  const char *sheet;
  double size;
} Look;

static void
paint_sprite (const ThiefScene *scene, const Shape *shape, int frame, GkPoint where)
{
  gk_paint_sprite (scene->painter, (GkSprite) { shape->sheet, frame }, shape->size, where,
                   shape->alpha);
}

static void
paint_flat (const ThiefScene *scene, const Shape *shape)
{
  paint_sprite (scene, shape, 0, shape->from);
}

static void
paint_round (const ThiefScene *scene, const Shape *shape)
{
  gk_paint_shadow (scene->painter, shape->radius, gk_point_add (shape->from, 0, shape->radius),
                   shape->alpha);
  paint_flat (scene, shape);
}

/* Something small, which needs a glow to be seen in time. */
static void
paint_shot (const ThiefScene *scene, const Shape *shape)
{
  gk_paint_glow (scene->painter, GK_DANGER, shape->size, shape->from, 0.75);
  paint_flat (scene, shape);
}

static void
paint_rolling (const ThiefScene *scene, const Shape *shape)
{
  gk_paint_shadow (scene->painter, shape->radius, gk_point_add (shape->from, 0, shape->radius),
                   shape->alpha);
  gk_paint_turned_sprite (
    scene->painter, (GkSprite) { shape->sheet }, shape->size, shape->from,
    scene->frame->accessibility.animated ? (shape->from.x + shape->from.y) / shape->radius : 0,
    FALSE, shape->alpha);
}

static void
draw_light (cairo_t *cr, int hundredths)
{
  double radius = hundredths / 100.0;
  g_autoptr (cairo_pattern_t) pool = cairo_pattern_create_radial (0, 0, 0, 0, 0, radius);
  g_autoptr (cairo_pattern_t) halo = cairo_pattern_create_radial (0, 0, radius, 0, 0, 1.4 * radius);

  cairo_pattern_add_color_stop_rgba (halo, 0, GK_RGB (GK_EMBER), 0.4);
  cairo_pattern_add_color_stop_rgba (halo, 1, GK_RGB (GK_EMBER), 0);
  cairo_set_source (cr, halo);
  cairo_paint (cr);
  cairo_pattern_add_color_stop_rgba (pool, 0, GK_RGB (0xfffbd0), 0.8);
  cairo_pattern_add_color_stop_rgba (pool, 0.55, GK_RGB (0xfff08c), 0.72);
  cairo_pattern_add_color_stop_rgba (pool, 1, GK_RGB (0xffe060), 0.7);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_set_source (cr, pool);
  cairo_fill_preserve (cr);
  gk_set_colour (cr, GK_DANGER, 1);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
}

static void
paint_searchlight (const ThiefScene *scene, const Shape *shape)
{
  cairo_t *cr = gk_painter_begin_paths (scene->painter, shape->from);

  /* Its beam comes from a lamp above the arena. */
  cairo_move_to (cr, (THIEF_ARENA_WIDTH / 2 - shape->from.x) * 0.3, -shape->from.y - 3);
  cairo_line_to (cr, shape->radius, 0);
  cairo_line_to (cr, -shape->radius, 0);
  gk_set_colour (cr, LIGHT_COLOUR, 0.13 * shape->alpha);
  cairo_fill (cr);
  gk_painter_end_paths (scene->painter);
  if (shape->warning_ticks > 0)
    thief_paint_target (scene->painter, shape->from, shape->radius, shape->ripeness);
  else
    gk_paint_drawing (scene->painter, draw_light, (int) (shape->radius * 100), 2.8 * shape->radius,
                      shape->from, 1);
}

static gboolean
is_upright (const Shape *shape)
{
  return fabs (shape->to.y - shape->from.y) > fabs (shape->to.x - shape->from.x);
}

/* The sheet has cracks and then the hole, first lying across and then upright. */
static void
paint_hole (const ThiefScene *scene, const Shape *shape)
{
  GkPoint centre = gk_point_mix (shape->from, shape->to, 0.5);

  if (shape->warning_ticks > 0 && shape->ripeness > 0.6)
    centre.x += 0.04 * sin (scene->frame->time * 50);
  gk_paint_sprite (
    scene->painter,
    (GkSprite) { shape->sheet, 2 * is_upright (shape) + (shape->warning_ticks == 0) }, shape->size,
    centre, 0.35 + 0.65 * shape->ripeness);
}

/* The sheet has a length of stem lying across, one upright, and the bud. */
static void
paint_vine (const ThiefScene *scene, const Shape *shape)
{
  double step = floor (shape->size * scene->painter->unit) / scene->painter->unit;

  for (int i = 0; i * step < shape->length + ENTRY_MARGIN; i++)
    paint_sprite (scene, shape, is_upright (shape),
                  gk_point_mix (shape->to, shape->from, (i + 0.6) * step / shape->length));
  gk_paint_turned_sprite (scene->painter, (GkSprite) { shape->sheet, 2 }, shape->size,
                          gk_point_mix (shape->to, shape->from, 0.3 / shape->length), shape->angle,
                          FALSE, 1);
}

/* The sheet has the smashed icicle, and the falling one. */
static void
paint_icicle (const ThiefScene *scene, const Shape *shape)
{
  double height = shape->warning_ticks / FALL_TICKS;

  if (shape->warning_ticks == 0)
    {
      paint_flat (scene, shape);
      return;
    }
  thief_paint_target (scene->painter, shape->from, shape->radius, shape->ripeness);
  gk_paint_sprite (scene->painter, (GkSprite) { shape->sheet, 1 }, shape->size,
                   gk_point_add (shape->from, 0, -shape->size / 2 - FALL_HEIGHT * height),
                   fmin (2 - 2 * height, 1));
}

static void
paint_landing (const ThiefScene *scene, const Shape *shape)
{
  thief_paint_target (scene->painter, shape->from, shape->radius, shape->ripeness);
  if (shape->warning_ticks == 0)
    gk_paint_dial (scene->painter, THIEF_RIM, shape->radius, shape->from, 1, 1);
}

static void
paint_lane (const ThiefScene *scene, const Shape *shape)
{
  thief_paint_lane (scene->painter, THIEF_RIM, shape->from, shape->to, shape->radius,
                    scene->frame->time * 5, 1);
}

static void
paint_current (const ThiefScene *scene, const Shape *shape)
{
  thief_paint_lane (scene->painter, WATER_COLOUR, shape->from, shape->to, shape->radius,
                    scene->frame->time * 3.75, 0.45);
}

/* Fills a clock's hand that points along the x axis, grown by @margin. Cairo fills such a long
 * shape much faster than it strokes one. */
static void
fill_hand (cairo_t *cr, const Shape *shape, GkColour colour, double margin)
{
  const double length = shape->length;
  const GkPoint side[] = {
    { 0, 0.8 },
    { length - 1.7 - margin, 1 },
    { length - 1.45, 1.6 },
    { length - 1.2, 0.9 },
    { length - 1.05 - margin, 2.1 },
  };
  const int count = G_N_ELEMENTS (side);

  for (int i = 0; i < count; i++)
    cairo_line_to (cr, side[i].x, side[i].y * shape->radius + margin);
  cairo_line_to (cr, length + 0.2 + 2 * margin, 0);
  for (int i = count - 1; i >= 0; i--)
    cairo_line_to (cr, side[i].x, -side[i].y * shape->radius - margin);
  gk_set_colour (cr, colour, shape->alpha);
  cairo_fill (cr);
}

static void
paint_hand (const ThiefScene *scene, const Shape *shape)
{
  cairo_t *cr = gk_painter_begin_paths (scene->painter, shape->from);

  cairo_rotate (cr, shape->angle);
  /* The floor that it is about to sweep, which is too faint to need smooth edges. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_move_to (cr, 0, 0);
  cairo_arc (cr, 0, 0, shape->length, 0, 0.24);
  gk_set_colour (cr, GK_DANGER, 0.15);
  cairo_fill (cr);
  cairo_restore (cr);

  fill_hand (cr, shape, THIEF_RIM, 0.1);
  fill_hand (cr, shape, GK_INK, 0.04);
  fill_hand (cr, shape, BRASS, -0.04);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, shape->length, 0);
  cairo_line_to (cr, 0, 0.7 * shape->radius);
  gk_set_colour (cr, 0xa86a30, shape->alpha);
  cairo_fill (cr);
  gk_painter_end_paths (scene->painter);
}

static void
paint_beam (const ThiefScene *scene, const Shape *shape)
{
  cairo_t *cr;

  if (shape->warning_ticks > 0)
    {
      paint_lane (scene, shape);
      return;
    }
  cr = gk_painter_begin_paths (scene->painter, shape->from);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, shape->to.x - shape->from.x, shape->to.y - shape->from.y);
  gk_set_colour (cr, GK_DANGER, 1);
  cairo_set_line_width (cr, 2.3 * shape->radius);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, LIGHT_COLOUR, 1);
  cairo_set_line_width (cr, shape->radius);
  cairo_stroke (cr);
  gk_painter_end_paths (scene->painter);
}

/* A chain, or with a @swing a spring. */
static void
paint_zigzag (const ThiefScene *scene, const Shape *shape, GkColour colour, double swing)
{
  const int n_turns = 10;
  cairo_t *cr = gk_painter_begin_paths (scene->painter, shape->from);

  cairo_rotate (cr, shape->angle);
  for (int i = 0; i <= n_turns; i++)
    cairo_line_to (cr, shape->length * i / n_turns, i % 2 == 0 ? swing : -swing);
  gk_shape_stroke_inked (cr, colour, 0.06, 1);
  gk_painter_end_paths (scene->painter);
}

static void
paint_chain (const ThiefScene *scene, const Shape *shape)
{
  paint_zigzag (scene, shape, STEEL, 0.02);
}

static void
paint_spring (const ThiefScene *scene, const Shape *shape)
{
  paint_zigzag (scene, shape, THIEF_RIM, shape->radius);
  gk_paint_turned_sprite (scene->painter, (GkSprite) { shape->sheet }, shape->size, shape->to, 0,
                          shape->to.x < shape->from.x, 1);
}

#define SHEET(id) "thief/hazards/" id

/* clang-format off */
static const Look looks[THIEF_N_HAZARD_KINDS] = {
  /*                                               raised theme                     size */
  [THIEF_HAZARD_LIGHT] =       { paint_searchlight },
  [THIEF_HAZARD_HOLE] =        { paint_hole,    FALSE, 1, SHEET ("hole"),       5.0 },
  [THIEF_HAZARD_VINE] =        { paint_vine,    TRUE,  2, SHEET ("vine"),       1.4 },
  [THIEF_HAZARD_SLIME] =       { paint_flat,    FALSE, 2, SHEET ("slime"),      0.7 },
  [THIEF_HAZARD_SEED] =        { paint_shot,    TRUE,  2, SHEET ("seed"),       0.75 },
  [THIEF_HAZARD_BOULDER] =     { paint_rolling, TRUE,  3, SHEET ("boulder"),    2.4 },
  [THIEF_HAZARD_ICICLE] =      { paint_icicle,  FALSE, 4, SHEET ("icicle"),     2.5 },
  [THIEF_HAZARD_SNOWBALL] =    { paint_shot,    TRUE,  4, SHEET ("snowball"),   0.85 },
  [THIEF_HAZARD_KEG] =         { paint_rolling, TRUE,  5, SHEET ("keg"),        1.4 },
  [THIEF_HAZARD_BALL] =        { paint_shot,    TRUE,  5, SHEET ("cannonball"), 0.65 },
  [THIEF_HAZARD_CANNONBALL] =  { paint_shot,    TRUE,  5, SHEET ("cannonball"), 1.0 },
  [THIEF_HAZARD_JELLYFISH] =   { paint_round,   TRUE,  6, SHEET ("jellyfish"),  1.25 },
  [THIEF_HAZARD_MINE] =        { paint_shot,    TRUE,  6, SHEET ("mine"),       0.95 },
  [THIEF_HAZARD_HUB] =         { paint_flat,    TRUE,  7, SHEET ("hub"),        1.7 },
  [THIEF_HAZARD_COG] =         { paint_shot,    TRUE,  7, SHEET ("cog"),        0.85 },
  [THIEF_HAZARD_SPRING] =      { paint_spring,  TRUE,  7, SHEET ("bird"),       0.8 },
  [THIEF_HAZARD_HAND] =        { paint_hand },
  [THIEF_HAZARD_CURRENT] =     { paint_current },
  [THIEF_HAZARD_CHAIN] =       { paint_chain },
  [THIEF_HAZARD_LANDING] =     { paint_landing },
  [THIEF_HAZARD_BEAM] =        { paint_beam },
  [THIEF_HAZARD_NARROW_LANE] = { paint_lane },
  [THIEF_HAZARD_WIDE_LANE] =   { paint_lane },
};
/* clang-format on */

void
thief_hazards_prepare (GkBackground *background, int theme)
{
  for (const Look *look = looks; look < looks + THIEF_N_HAZARD_KINDS; look++)
    if (look->sheet != NULL && look->theme == theme)
      gk_background_preload (background, look->sheet, look->size);
}

static Shape
get_shape (const ThiefHazard *hazard)
{
  GkPoint line = thief_spot (thief_subtract (hazard->to, hazard->from));

  return (Shape) {
    .from = thief_spot (hazard->from),
    .to = thief_spot (hazard->to),
    .radius = (double) hazard->radius / THIEF_UNIT,
    .length = hypot (line.x, line.y),
    .angle = atan2 (line.y, line.x),
    .warning_ticks = hazard->warning_ticks,
    .ripeness = fmax (1 - hazard->warning_ticks / RIPENING_TICKS, 0),
    .alpha = hazard->warning_ticks > 0 ? 0.5 : 1,
    .sheet = looks[hazard->kind].sheet,
    .size = looks[hazard->kind].size,
  };
}

static void
paint_layer (const ThiefScene *scene, const ThiefHazards *hazards, gboolean is_raised)
{
  const GkPainter *painter = scene->painter;
  int margin = is_raised ? (int) (ENTRY_MARGIN * painter->unit) : 0;

  cairo_save (painter->cr);
  cairo_rectangle (painter->cr, -painter->view.x - margin, -painter->view.y - margin,
                   THIEF_ARENA_WIDTH * painter->unit + 2 * margin,
                   THIEF_ARENA_HEIGHT * painter->unit + 2 * margin);
  cairo_clip (painter->cr);
  for (int i = 0; i < hazards->length; i++)
    {
      const Look *look = &looks[hazards->items[i].kind];
      Shape shape = get_shape (&hazards->items[i]);

      /* The boss's own body has no look here. */
      if (look->paint != NULL && look->is_raised == is_raised)
        look->paint (scene, &shape);
    }
  cairo_restore (painter->cr);
}

/* Arrows along the track of @keg, which show the way that the deck is about to roll it. */
static void
paint_tilt (const ThiefScene *scene, const ThiefHazard *keg)
{
  const Thief *game = scene->game;
  int later = game->tick + TILT_LEAD_TICKS;
  double slope =
    (double) (thief_danger_get_sway (game, later + 1).x - thief_danger_get_sway (game, later).x) /
    thief_danger_get_most_sway (game).x * THIEF_TICK_HZ;
  GkPoint from = thief_spot (keg->from);

  thief_paint_lane (scene->painter, THIEF_RIM, from,
                    (GkPoint) { CLAMP (from.x + 6 * slope, 0.6, THIEF_ARENA_WIDTH - 0.6), from.y },
                    (double) keg->radius / THIEF_UNIT, scene->frame->time * 2, 0.8);
}

void
thief_hazards_paint_floor (const ThiefScene *scene, const ThiefHazards *hazards)
{
  for (int i = 0; i < hazards->length; i++)
    if (hazards->items[i].kind == THIEF_HAZARD_KEG)
      paint_tilt (scene, &hazards->items[i]);
  paint_layer (scene, hazards, FALSE);
}

void
thief_hazards_paint_raised (const ThiefScene *scene, const ThiefHazards *hazards)
{
  paint_layer (scene, hazards, TRUE);
}
