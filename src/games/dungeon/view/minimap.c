#include "games/dungeon/view/minimap.h"

#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/paint/look.h"
#include "games/dungeon/view/viewpoint.h"
#include "view/paint/gk-pixel-grid.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A click that misses open ground by at most this many cells goes to the nearest. */
#define CLICK_REACH 2
/* Compared with a map of the whole floor. */
#define MAX_ZOOM 2

struct _DunMinimap
{
  GtkDrawingArea parent_instance;

  GkRun *run;
};

G_DEFINE_FINAL_TYPE (DunMinimap, dun_minimap, GTK_TYPE_DRAWING_AREA)

/* Where the floor is drawn, in device pixels. */
typedef struct
{
  GkPixelGrid grid;
  int unit, x, y;
} Layout;

/* Returns 0 for a cell that is left dark. */
static GkColour
choose_colour (const Dungeon *game, int cell)
{
  DunTile tile = game->known[cell];

  if (tile == DUN_WATER || tile == DUN_DEEP)
    return tile == DUN_WATER ? 0x3a88c0 : 0x1c4ea8;
  if (tile == DUN_LAVA)
    return 0xc0481c;
  if (tile == DUN_GATE || tile == DUN_DOOR)
    return 0xb88858;
  if (dun_tiles[tile].blocks)
    return 0;
  return game->visible[cell] ? 0x9c94cc : 0x544c8c;
}

static void
include_cell (GdkRectangle *area, int cell)
{
  gdk_rectangle_union (area, &(GdkRectangle) { dun_x (cell), dun_y (cell), 1, 1 }, area);
}

/* The cells that there is something to draw on, with room for the markers. */
static GdkRectangle
find_drawn_area (const DunViewpoint *view)
{
  const Dungeon *game = view->game;
  GdkRectangle area = { dun_x (view->hero->body.cell), dun_y (view->hero->body.cell), 1, 1 };

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (choose_colour (game, cell) != 0)
      include_cell (&area, cell);
  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_shown (game, &game->monsters[i]))
      include_cell (&area, game->monsters[i].cell);
  return gk_area_grow (area, 1);
}

/* What is known is in the middle, and as large as fits. */
static Layout
lay_out (DunMinimap *self)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  GdkRectangle area = find_drawn_area (&view);
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  int unit = MAX (MIN (grid.width / MAX (area.width, DUN_WIDTH / MAX_ZOOM),
                       grid.height / MAX (area.height, DUN_HEIGHT / MAX_ZOOM)),
                  1);

  return (Layout) { grid, unit, (grid.width - unit * area.width) / 2 - unit * area.x,
                    (grid.height - unit * area.height) / 2 - unit * area.y };
}

/* Each kind of marker has its own number of corners, so that they don't differ by colour alone. */
static void
draw_marker (cairo_t *cr, int cell, int n_corners, double radius, GkColour colour)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    cairo_line_to (cr, dun_x (cell) + 0.5 + radius * sin (2 * G_PI * i / n_corners),
                   dun_y (cell) + 0.5 - radius * cos (2 * G_PI * i / n_corners));
  cairo_close_path (cr);
  gk_set_colour (cr, GK_INK, 1);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

static void
draw_markers (cairo_t *cr, const DunViewpoint *view)
{
  const Dungeon *game = view->game;
  int stairs = dun_find_known (game, DUN_STAIRS);

  cairo_set_line_width (cr, 0.4);
  for (const DunLoot *loot = game->loot; loot < game->loot + game->n_loot; loot++)
    if (loot->seen)
      draw_marker (cr, loot->cell, 12, 0.45, GK_ITEM_GLYPH);
  /* They grow to frame whoever stands on them. */
  if (stairs != GK_NO_CELL)
    draw_marker (cr, stairs, 3, dun_find_shown (game, stairs) != NULL ? 2.6 : 1.4, GK_TEXT);
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (dun_is_shown (game, monster))
      draw_marker (cr, monster->cell, 4, dun_has (monster, DUN_GUARDS) ? 1.4 : 0.85,
                   GK_MONSTER_GLYPH);
  if (view->friend != NULL && !view->friend->away)
    draw_marker (cr, view->friend->body.cell, 5, 1, DUN_FRIEND_COLOUR);
  draw_marker (cr, view->hero->body.cell, 12, 1, GK_HERO_GLYPH);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  DunViewpoint view = dun_get_viewpoint (DUN_MINIMAP (area)->run);
  Layout layout = lay_out (DUN_MINIMAP (area));

  gk_pixel_grid_apply (&layout.grid, cr);
  cairo_translate (cr, layout.x, layout.y);
  cairo_scale (cr, layout.unit, layout.unit);
  for (int cell = 0, length; cell < DUN_N_CELLS; cell += length)
    {
      GkColour colour = choose_colour (view.game, cell);

      for (length = 1;
           dun_x (cell) + length < DUN_WIDTH && choose_colour (view.game, cell + length) == colour;)
        length++;
      if (colour == 0)
        continue;
      cairo_rectangle (cr, dun_x (cell), dun_y (cell), length, 1);
      gk_set_colour (cr, colour, 1);
      cairo_fill (cr);
    }
  draw_markers (cr, &view);
}

/* The cells are too small to hit exactly, so the stairs count as a little nearer than they are. */
static int
find_destination (const Dungeon *game, GkPoint spot)
{
  double least = CLICK_REACH;
  int found = GK_NO_CELL;

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      double distance =
        hypot (dun_x (cell) - spot.x, dun_y (cell) - spot.y) - (game->known[cell] == DUN_STAIRS);

      if (distance < least && !dun_tiles[game->known[cell]].blocks &&
          !dun_tiles[game->known[cell]].is_trap)
        {
          least = distance;
          found = cell;
        }
    }
  return found;
}

static void
pressed (DunMinimap *self, int n_presses, double x, double y)
{
  Layout layout = lay_out (self);
  GkPoint pixel = gk_pixel_grid_locate (&layout.grid, x, y);
  int cell = find_destination (gk_run_get_state (self->run),
                               (GkPoint) { (pixel.x - layout.x) / layout.unit - 0.5,
                                           (pixel.y - layout.y) / layout.unit - 0.5 });

  if (cell != GK_NO_CELL)
    gtk_widget_activate_action (GTK_WIDGET (self), "dungeon.go", "i", cell);
}

void
dun_minimap_start (DunMinimap *self, GkRun *run)
{
  g_return_if_fail (DUN_IS_MINIMAP (self));
  g_return_if_fail (GK_IS_RUN (run));

  self->run = g_object_ref (run);
  g_signal_connect_object (run, "stepped", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
dun_minimap_finalize (GObject *object)
{
  g_clear_object (&DUN_MINIMAP (object)->run);
  G_OBJECT_CLASS (dun_minimap_parent_class)->finalize (object);
}

static void
dun_minimap_class_init (DunMinimapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dun_minimap_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "minimap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
dun_minimap_init (DunMinimap *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gk_widget_set_spoken_name (self, _ ("Map of the floor"));
}
