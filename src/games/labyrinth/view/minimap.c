#include "games/labyrinth/view/minimap.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/view/background.h"
#include "view/paint/gk-bitmap.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

/* In the maze's cells: the size of one on the map, and the gap between the map and the edge. */
#define SCALE 0.11
#define MARGIN 0.2
#define FADED_ALPHA 0.22

/* The marks differ by shape. */
typedef enum
{
  MARK_HERO,
  MARK_KEY,
  MARK_JEWEL,
  MARK_MOONSTONE,
  MARK_DOOR,
} Mark;

void
lab_minimap_clear (LabMinimap *self)
{
  cairo_surface_destroy (self->picture);
  *self = (LabMinimap) { 0 };
}

static void
draw_walls (cairo_t *cr, const Labyrinth *game, int side)
{
  const LabMaze *maze = game->maze;

  gk_shape_rounded_box (cr, (GkPoint) { maze->width * side / 2.0, maze->height * side / 2.0 },
                        maze->width * side - 1, maze->height * side - 1, side);
  gk_shape_fill_and_stroke (cr, GK_INK, 0.92, GK_PANEL_EDGE, 1, 1);
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (!lab_maze_is_solid (maze, cell) && labyrinth_has_seen (game, cell))
      cairo_rectangle (cr, lab_x (cell) * side, lab_y (cell) * side, side, side);
  gk_set_colour (cr, 0x5a5090, 1);
  cairo_fill (cr);
}

static void
draw_mark (cairo_t *cr, int mark)
{
  static const GkColour colours[] = { [MARK_HERO] = GK_ACCENT,
                                      [MARK_KEY] = GK_GOLD,
                                      [MARK_JEWEL] = 0xff8ad0,
                                      [MARK_MOONSTONE] = 0xffffff,
                                      [MARK_DOOR] = GK_GOLD };

  if (mark == MARK_KEY)
    gk_shape_star (cr, (GkPoint) { 0, 0 }, 1.7 * SCALE);
  else if (mark == MARK_DOOR)
    cairo_rectangle (cr, -0.7 * SCALE, -0.9 * SCALE, 1.4 * SCALE, 1.8 * SCALE);
  else
    cairo_arc (cr, 0, 0,
               SCALE * (mark == MARK_HERO    ? 1
                        : mark == MARK_JEWEL ? 0.5
                                             : 0.75),
               0, 2 * G_PI);
  if (mark == MARK_MOONSTONE)
    gk_shape_fill_and_stroke (cr, GK_INK, 1, colours[mark], 1, 0.04);
  else
    gk_shape_fill_and_stroke (cr, colours[mark], 1, GK_INK, 1, 0.02);
}

/* @corner is the map's, and @spot is in the maze. */
static void
paint_mark (const LabMinimap *self,
            GkPainter *painter,
            Mark mark,
            GkPoint corner,
            GkPoint spot,
            double alpha)
{
  double scale = (double) self->cell_pixels / painter->unit;

  gk_paint_drawing (painter, draw_mark, (int) mark, 4 * SCALE,
                    gk_point_add (corner, (spot.x + 0.5) * scale, (spot.y + 0.5) * scale), alpha);
}

/* From 0 under the map to 1 well clear of it. @end is its lower right corner. */
static double
measure_clearance (GkPoint spot, GkPoint end)
{
  return CLAMP (fmax (spot.x - end.x, spot.y - 0.6 - end.y), 0, 1);
}

/* It fades while it would hide the hero or an enemy. */
static double
get_alpha (const LabScene *scene, GkPoint end)
{
  double clearance = measure_clearance (gk_point_add (scene->hero.spot, -1, -1), end);

  for (int i = 0; i < scene->game->maze->n_enemies; i++)
    if (lab_enemy_is_present (&scene->game->world.enemies[i]) &&
        lab_scene_measure_beyond (scene, scene->enemies[i].spot) < 0)
      clearance = fmin (clearance, 0.5 + measure_clearance (scene->enemies[i].spot, end) / 2);
  return FADED_ALPHA + (1 - FADED_ALPHA) * clearance;
}

GkPoint
lab_minimap_get_end (const LabScene *scene)
{
  const LabMaze *maze = scene->game->maze;

  return gk_point_add (lab_scene_get_bounds (scene).first, MARGIN + maze->width * SCALE,
                       MARGIN + maze->height * SCALE);
}

static Mark
choose_mark (const LabMaze *maze, int pickup)
{
  if (pickup < maze->n_keys)
    return MARK_KEY;
  return maze->pickups[pickup].item == LAB_ITEM_MOONSTONE ? MARK_MOONSTONE : MARK_JEWEL;
}

static gboolean
is_marked (const Labyrinth *game, int index)
{
  const LabPickup *pickup = &game->maze->pickups[index];

  return (choose_mark (game->maze, index) != MARK_JEWEL || lab_item_is_jewel (pickup->item)) &&
         lab_world_has_lying (&game->world, game->maze, index) &&
         labyrinth_has_seen (game, pickup->cell);
}

static gboolean
is_outdated (const LabMinimap *self, const LabScene *scene)
{
  const Labyrinth *game = scene->game;

  for (int i = 0; i < game->maze->n_pickups; i++)
    if (self->marked[i] != is_marked (game, i))
      return TRUE;
  return scene->dark && memcmp (self->visited, game->visited, sizeof self->visited) != 0;
}

static void
render_picture (LabMinimap *self, const LabScene *scene, int side)
{
  const LabMaze *maze = scene->game->maze;
  GkPainter *painter = scene->painter;
  cairo_rectangle_int_t view = painter->view,
                        area = { 0, 0, maze->width * side, maze->height * side };
  g_autoptr (cairo_t) cr = NULL;

  lab_minimap_clear (self);
  self->picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  self->cell_pixels = side;
  memcpy (self->visited, scene->game->visited, sizeof self->visited);
  cr = cairo_create (self->picture);
  draw_walls (cr, scene->game, side);

  gk_painter_set_target (painter, cr, area);
  for (int i = 0; i < maze->n_pickups; i++)
    {
      self->marked[i] = is_marked (scene->game, i);
      if (self->marked[i])
        paint_mark (self, painter, choose_mark (maze, i), (GkPoint) { 0, 0 },
                    lab_spot (maze->pickups[i].cell), 1);
    }
  gk_painter_set_target (painter, scene->frame->cr, view);
}

void
lab_minimap_paint (LabMinimap *self, const LabScene *scene)
{
  const Labyrinth *game = scene->game;
  const LabMaze *maze = game->maze;
  GkPainter *painter = scene->painter;
  int side = MAX ((int) lround (SCALE * painter->unit), 2), margin = (int) (MARGIN * painter->unit);
  GkPoint corner = gk_point_add (lab_scene_get_bounds (scene).first, MARGIN, MARGIN);
  double alpha = get_alpha (scene, lab_minimap_get_end (scene));

  if (game->phase > LAB_RUNNING || (maze->width * painter->unit <= scene->frame->width &&
                                    maze->height * painter->unit <= scene->frame->height))
    return;
  if (self->cell_pixels != side || is_outdated (self, scene))
    render_picture (self, scene, side);
  gk_set_source_exact (painter->cr, self->picture, margin, margin);
  cairo_paint_with_alpha (painter->cr, alpha);

  if (labyrinth_has_seen (game, maze->exit))
    paint_mark (self, painter, MARK_DOOR, corner, lab_spot (maze->exit), alpha);
  paint_mark (self, painter, MARK_HERO, corner, scene->hero.spot, alpha);
}
