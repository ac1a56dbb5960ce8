#include "games/dungeon/view/map.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/figures.h"
#include "view/paint/gk-shapes.h"

#include <math.h>

/* Enough for a whole room, seen from its door, at the default zoom. */
#define ROWS_IN_VIEW 14
#define ZOOM_FACTOR 1.15
#define MAX_ZOOM_STEPS 4
#define SLIDE_SECONDS 0.035
#define LUNGE_CELLS 0.4
/* A longer move than this is shown as a jump, without animation. */
#define SLIDE_CELLS 3
#define FLICKER_MS 100

#define LEADER_STEP_CELLS 0.2
#define CARD_CORNER_PIXELS 5

struct _DunMap
{
  GkCanvas parent_instance;

  int zoom;
  int cursor;
  GkPoint pointer; /* in the widget, when it last moved */
  int hovered;
  const DunOutlook *outlook;
  GtkWidget *card; /* weak */

  DunCells *cells;
  gboolean stale; /* the cells must be updated before the next paint */

  int floor;
  GkPoint camera;
  GkPoint spots[DUN_N_FIGURES];
  double time;
  guint flicker_source;
};

G_DEFINE_FINAL_TYPE (DunMap, dun_map, GK_TYPE_CANVAS)

static const Dungeon *
get_dungeon (DunMap *self)
{
  return gk_run_get_state (gk_canvas_get_run (GK_CANVAS (self)));
}

static int
choose_unit (GkCanvas *canvas, int width, int height)
{
  double zoom = gk_accessibility_get ().text_scale * pow (ZOOM_FACTOR, DUN_MAP (canvas)->zoom);

  return (int) fmax ((double) MIN (width, height) / ROWS_IN_VIEW * zoom, 8);
}

/* The size of a cell, in device pixels. */
static int
get_unit (DunMap *self)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));

  return choose_unit (GK_CANVAS (self), grid.width, grid.height);
}

/* Half of the view, in cells. */
static GkPoint
get_half_view (DunMap *self)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));

  return (GkPoint) { grid.width / 2.0 / get_unit (self), grid.height / 2.0 / get_unit (self) };
}

/* The visible area, in device pixels from the middle of the floor's first cell. */
static cairo_rectangle_int_t
get_view (DunMap *self)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  int unit = get_unit (self);

  return (cairo_rectangle_int_t) { (int) lround (self->camera.x * unit - grid.width / 2.0),
                                   (int) lround (self->camera.y * unit - grid.height / 2.0),
                                   grid.width, grid.height };
}

/* Where a point of the widget is on the floor, in cells. */
static GkPoint
locate (DunMap *self, double x, double y)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  cairo_rectangle_int_t view = get_view (self);
  GkPoint pixel = gk_point_add (gk_pixel_grid_locate (&grid, x, y), view.x, view.y);

  return (GkPoint) { pixel.x / get_unit (self), pixel.y / get_unit (self) };
}

/* Where the camera should be: on the hero, but shifted to keep the cursor in view. */
static GkPoint
aim_camera (DunMap *self)
{
  DunViewpoint view = dun_get_viewpoint (gk_canvas_get_run (GK_CANVAS (self)));
  /* A dead player watches their friend. */
  gboolean watching = view.hero->body.hp == 0 && view.friend != NULL && dun_is_active (view.friend);
  GkPoint hero = dun_cell_centre ((watching ? view.friend : view.hero)->body.cell);
  GkPoint cursor = self->cursor != GK_NO_CELL ? dun_cell_centre (self->cursor) : hero;
  GkPoint half = get_half_view (self);

  return (GkPoint) { CLAMP (hero.x, cursor.x - half.x + 0.5, cursor.x + half.x - 0.5),
                     CLAMP (hero.y, cursor.y - half.y + 0.5, cursor.y + half.y - 0.5) };
}

/* Moves @spot a @share of the way to @goal, and returns whether it has further to go. */
static gboolean
slide (GkPoint *spot, GkPoint goal, double share)
{
  double distance = hypot (goal.x - spot->x, goal.y - spot->y);
  gboolean sliding = distance > 0.02 && distance < SLIDE_CELLS && share < 1;

  *spot = sliding ? gk_point_mix (*spot, goal, share) : goal;
  return sliding;
}

static gboolean
slide_all (DunMap *self, double share)
{
  gboolean sliding = slide (&self->camera, aim_camera (self), share < 1 ? share * 0.7 : 1);

  for (int figure = 0; figure < DUN_N_FIGURES; figure++)
    if (dun_figure_get_actor (get_dungeon (self), figure) != NULL)
      sliding |=
        slide (&self->spots[figure],
               dun_cell_centre (dun_figure_get_actor (get_dungeon (self), figure)->cell), share);
  return sliding;
}

static gboolean
animate (GkCanvas *canvas, double seconds)
{
  return slide_all (DUN_MAP (canvas),
                    gk_accessibility_get ().animated ? 1 - exp (-seconds / SLIDE_SECONDS) : 1);
}

void
dun_map_refresh (DunMap *self)
{
  g_return_if_fail (DUN_IS_MAP (self));

  if (self->floor != get_dungeon (self)->floor)
    {
      self->floor = get_dungeon (self)->floor;
      gk_effects_clear (gk_canvas_get_effects (GK_CANVAS (self)));
      slide_all (self, 1);
    }
  self->stale = TRUE;
  self->hovered = GK_NO_CELL;
  gk_canvas_wake (GK_CANVAS (self));
}

static void
react (GkCanvas *canvas, const GkEvent *event)
{
  DunMap *self = DUN_MAP (canvas);
  int cell = dun_cell (event->x, event->y);

  dun_add_event_effects (gk_canvas_get_effects (GK_CANVAS (self)), event);
  if (event->kind != DUN_EVENT_STRIKES || dun_distance (cell, event->value) != 1)
    return;
  for (int figure = 0; figure < DUN_N_FIGURES; figure++)
    if (dun_figure_get_actor (get_dungeon (self), figure) ==
        dun_actor_at (get_dungeon (self), cell))
      self->spots[figure] =
        gk_point_mix (dun_cell_centre (cell), dun_cell_centre (event->value), LUNGE_CELLS);
}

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

/* Draws a dotted line to the cursor from the card's nearest corner or edge. */
static void
paint_leader (DunMap *self, GkPainter *painter)
{
  const DunActor *subject = dun_actor_at (get_dungeon (self), self->cursor);
  gboolean foe =
    subject != NULL && subject->kind != DUN_HERO && dun_is_shown (get_dungeon (self), subject);
  GkPoint to = dun_cell_centre (self->cursor), first, last, from;
  graphene_rect_t card;
  double length;

  if (!gtk_widget_compute_bounds (self->card, GTK_WIDGET (self), &card))
    return;
  graphene_rect_inset (&card, CARD_CORNER_PIXELS, CARD_CORNER_PIXELS);
  first = locate (self, card.origin.x, card.origin.y);
  last = locate (self, card.origin.x + card.size.width, card.origin.y + card.size.height);
  from = (GkPoint) { CLAMP (to.x, first.x, last.x), CLAMP (to.y, first.y, last.y) };
  length = hypot (to.x - from.x, to.y - from.y);
  for (int dot = 4; dot * LEADER_STEP_CELLS < length; dot++)
    gk_paint_glyph (painter, 0x2022, 0.34, foe ? 0xff8a7a : GK_TEXT,
                    gk_point_mix (to, from, dot * LEADER_STEP_CELLS / length), 0.9);
}

static void
paint (GkCanvas *canvas, const GkFrame *frame)
{
  DunMap *self = DUN_MAP (canvas);
  GkPainter *painter = frame->painter;
  DunViewpoint view = dun_get_viewpoint (gk_canvas_get_run (canvas));

  if (self->stale)
    dun_cells_update (self->cells, view.game, gk_accessibility_get ().high_contrast);
  self->stale = FALSE;

  gk_painter_set_target (painter, frame->cr, get_view (self));
  dun_cells_paint (self->cells, painter);
  if (self->cursor != GK_NO_CELL && self->card != NULL)
    paint_leader (self, painter);
  if (self->cursor != GK_NO_CELL)
    gk_paint_drawing (painter, draw_brackets, 0, 1.4, dun_cell_centre (self->cursor), 1);
  dun_figures_paint (painter, &view, self->outlook, self->spots, self->time);
  dun_figures_paint_pointers (painter, &view, self->camera, get_half_view (self));
  gk_effects_paint (frame->effects, painter);
}

static gboolean
flicker (gpointer data)
{
  DunMap *self = data;

  if (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (data))) &&
      !gk_run_get_paused (gk_canvas_get_run (GK_CANVAS (self))) && gk_accessibility_get ().animated)
    {
      self->time += FLICKER_MS / 1000.0;
      gtk_widget_queue_draw (data);
    }
  return G_SOURCE_CONTINUE;
}

static void
mapped (DunMap *self)
{
  self->flicker_source = g_timeout_add (FLICKER_MS, flicker, self);
}

static void
unmapped (DunMap *self)
{
  g_clear_handle_id (&self->flicker_source, g_source_remove);
}

static void
resized (DunMap *self)
{
  dun_map_refresh (self);
  slide_all (self, 1);
}

static int
find_cell (DunMap *self, double x, double y)
{
  GkPoint spot = locate (self, x, y);
  int column = (int) lround (spot.x), row = (int) lround (spot.y);

  return column >= 0 && column < DUN_WIDTH && row >= 0 && row < DUN_HEIGHT ? dun_cell (column, row)
                                                                           : GK_NO_CELL;
}

static void
pressed (DunMap *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "cell-pressed", find_cell (self, x, y));
}

/* GTK also reports motion when the layout changes under a pointer that lies still. That must not
 * take the aim away from the keyboard. */
static void
moved (DunMap *self, double x, double y)
{
  int cell = find_cell (self, x, y);
  gboolean is_new = (x != self->pointer.x || y != self->pointer.y) && cell != self->hovered;

  self->pointer = (GkPoint) { x, y };
  if (!is_new)
    return;
  g_signal_emit_by_name (self, "cell-hovered", cell);
  self->hovered = cell;
}

static void
left (DunMap *self)
{
  self->hovered = GK_NO_CELL;
  g_signal_emit_by_name (self, "cell-hovered", GK_NO_CELL);
}

static gboolean
scrolled (DunMap *self, double dx, double dy)
{
  dun_map_zoom (self, (int) -dy);
  return TRUE;
}

void
dun_map_set_outlook (DunMap *self, const DunOutlook *outlook)
{
  g_return_if_fail (DUN_IS_MAP (self));

  self->outlook = outlook;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dun_map_set_cursor (DunMap *self, int cell)
{
  g_return_if_fail (DUN_IS_MAP (self));
  g_return_if_fail (cell == GK_NO_CELL || dun_is_valid_cell (cell));

  if (self->cursor == cell)
    return;
  self->cursor = cell;
  dun_map_refresh (self);
}

void
dun_map_set_card (DunMap *self, GtkWidget *card)
{
  g_return_if_fail (DUN_IS_MAP (self));
  g_return_if_fail (card == NULL || GTK_IS_WIDGET (card));

  g_set_weak_pointer (&self->card, card);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dun_map_zoom (DunMap *self, int steps)
{
  g_return_if_fail (DUN_IS_MAP (self));

  self->zoom = CLAMP (self->zoom + steps, -MAX_ZOOM_STEPS, MAX_ZOOM_STEPS);
  dun_map_refresh (self);
}

gboolean
dun_map_is_on_left (DunMap *self, int cell)
{
  g_return_val_if_fail (DUN_IS_MAP (self), FALSE);
  g_return_val_if_fail (dun_is_valid_cell (cell), FALSE);

  return dun_x (cell) < aim_camera (self).x;
}

static void
dun_map_finalize (GObject *object)
{
  DunMap *self = DUN_MAP (object);

  g_clear_weak_pointer (&self->card);
  dun_cells_free (self->cells);
  G_OBJECT_CLASS (dun_map_parent_class)->finalize (object);
}

static void
dun_map_class_init (DunMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dun_map_finalize;
  GK_CANVAS_CLASS (klass)->get_unit = choose_unit;
  GK_CANVAS_CLASS (klass)->paint = paint;
  GK_CANVAS_CLASS (klass)->animate = animate;
  GK_CANVAS_CLASS (klass)->react = react;
  g_signal_new ("cell-pressed", DUN_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
  g_signal_new ("cell-hovered", DUN_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
}

static void
dun_map_init (DunMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
    GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  self->cells = dun_cells_new ();
  self->cursor = GK_NO_CELL;
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scrolled), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (left), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, wheel);
  g_signal_connect (self, "map", G_CALLBACK (mapped), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (unmapped), NULL);
  g_signal_connect (self, "resize", G_CALLBACK (resized), NULL);
  gk_accessibility_follow (self, G_CALLBACK (resized));
}
