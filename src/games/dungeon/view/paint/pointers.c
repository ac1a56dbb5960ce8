#include "games/dungeon/view/paint/pointers.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/floor-text.h"
#include "view/paint/gk-ornaments.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEADER_STEP_CELLS 0.2
#define NAME_SIZE 0.33
/* Names stay readable however far the map is zoomed out. */
#define MIN_NAME_PIXELS 11.0

static void
draw_brackets (cairo_t *cr, int unused)
{
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, 0.28, 0.56);
      cairo_line_to (cr, 0.56, 0.56);
      cairo_line_to (cr, 0.56, 0.28);
      cairo_rotate (cr, G_PI_2);
    }
  gk_shape_stroke_inked (cr, GK_TEXT, 0.08, 1);
}

void
dun_paint_cursor (GkPainter *painter, int cell)
{
  gk_paint_drawing (painter, draw_brackets, 0, 1.4, dun_cell_centre (cell), 1);
}

static gboolean
has_monster (const Dungeon *game, int cell)
{
  const DunActor *actor = dun_find_shown (game, cell);

  return actor != NULL && actor->kind != DUN_HERO;
}

void
dun_paint_leader (GkPainter *painter, const Dungeon *game, int cell, GkPoint from)
{
  GkPoint to = dun_cell_centre (cell);
  GkColour colour = has_monster (game, cell) ? 0xff8a7a : GK_TEXT;
  double length = hypot (to.x - from.x, to.y - from.y);

  for (int dot = 4; dot * LEADER_STEP_CELLS < length; dot++)
    gk_paint_glyph (painter, 0x2022, 0.24, colour,
                    gk_point_mix (to, from, dot * LEADER_STEP_CELLS / length), 0.7);
}

static gboolean
is_known (const Dungeon *game, int cell)
{
  return game->known[cell] != DUN_UNKNOWN || has_monster (game, cell);
}

static void
draw_highlight (cairo_t *cr, int unused)
{
  gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, 1.04, 1.04, 0.16);
  gk_shape_fill_and_stroke (cr, GK_TEXT, 0.22, GK_TEXT, 0.9, 0.05);
}

void
dun_paint_highlight (GkPainter *painter, const DunViewpoint *view, int cell)
{
  if (has_monster (view->game, cell))
    gk_paint_glow (painter, GK_TEXT, 1.3, dun_cell_centre (cell), 0.7);
  if (is_known (view->game, cell))
    gk_paint_drawing (painter, draw_highlight, 0, 1.2, dun_cell_centre (cell), 1);
}

/* The name goes below the cell, unless the hero or the edge of the view is there. */
void
dun_paint_cell_name (GkPainter *painter, const DunViewpoint *view, int cell)
{
  g_autofree char *name =
    cell == view->hero->body.cell ? g_strdup (_ ("You")) : dun_name_cell (view, cell);
  double unit = painter->unit, size = fmax (NAME_SIZE, MIN_NAME_PIXELS / unit);
  double width = gk_painter_measure_text (painter, name, size) + size;
  double left = painter->view.x / unit, right = (painter->view.x + painter->view.width) / unit;
  gboolean is_above = (dun_y (cell) + 1.5) * unit > painter->view.y + painter->view.height ||
                      (dun_y (view->hero->body.cell) == dun_y (cell) + 1 &&
                       dun_chebyshev_distance (cell, view->hero->body.cell) == 1);
  GkPoint spot = { fmax (fmin (dun_x (cell), right - width / 2), left + width / 2),
                   dun_y (cell) + (is_above ? -1 - size : 0.6 + size) };

  if (!is_known (view->game, cell))
    return;
  gk_paint_panel (painter, spot, width, 1.7 * size, 0.94);
  gk_paint_text (painter, name, size, GK_TEXT, spot, 0.5, 1);
}

/* A frame with a pennant on its corner, so that it hides nothing. */
static void
draw_flag (cairo_t *cr, int colour)
{
  cairo_rectangle (cr, -0.53, -0.53, 1.06, 1.06);
  gk_shape_stroke_inked (cr, colour, 0.07, 1);
  cairo_move_to (cr, -0.53, -0.53);
  cairo_line_to (cr, -0.53, -1.02);
  cairo_line_to (cr, -0.12, -0.88);
  cairo_line_to (cr, -0.53, -0.74);
  gk_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  gk_shape_stroke_inked (cr, colour, 0.08, 1);
}

/* Moves @spot towards @centre until it is in view, and returns whether it had to. */
static gboolean
bring_into_view (GkPoint *spot, GkPoint centre, GkPoint half)
{
  double excess =
    fmax (fabs (spot->x - centre.x) / (half.x - 0.7), fabs (spot->y - centre.y) / (half.y - 0.7));

  if (excess > 1)
    *spot = gk_point_mix (centre, *spot, 1 / excess);
  return excess > 1;
}

/* The friend's name tells them from a player who has the same character. */
static void
paint_friend_pointer (GkPainter *painter, const DunScene *scene, GkPoint centre, GkPoint half)
{
  const DunViewpoint *view = scene->view;
  DunFigure figure = dun_animation_get_figure (
    scene->animation, view, DUN_MAX_MONSTERS + dun_get_player (view->game, view->friend));

  if (figure.actor->hp > 0 && bring_into_view (&figure.spot, centre, half))
    {
      figure.alpha = 0.5;
      scene->look->paint_figure (painter, &figure, scene->time);
    }
  gk_paint_text (painter, view->friend_name, 0.26, DUN_FRIEND_COLOUR,
                 gk_point_add (figure.spot, 0, 0.66), 0.5, figure.alpha);
}

void
dun_paint_friend_pointers (GkPainter *painter, const DunScene *scene, GkPoint centre, GkPoint half)
{
  const DunViewpoint *view = scene->view;
  GkPoint spot;

  if (view->friend == NULL || view->friend->away)
    return;
  paint_friend_pointer (painter, scene, centre, half);
  for (const DunHero *hero = view->game->heroes; hero < view->game->heroes + DUN_MAX_HEROES; hero++)
    {
      double alpha;

      if (hero->flag == GK_NO_CELL)
        continue;
      spot = dun_cell_centre (hero->flag);
      alpha = bring_into_view (&spot, centre, half) ? 0.6 : 1;
      gk_paint_drawing (painter, draw_flag, hero == view->hero ? GK_HERO_GLYPH : DUN_FRIEND_COLOUR,
                        2.4, spot, alpha);
    }
}
