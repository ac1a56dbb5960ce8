#include "games/dungeon/view/map.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/paint/cells.h"
#include "games/dungeon/view/paint/figures.h"
#include "games/dungeon/view/paint/pointers.h"
#include "games/dungeon/view/paint/sheets.h"

#include <math.h>

/* Enough for a whole room, seen from its door, at the default zoom. */
#define ROWS_IN_VIEW 14
/* In a small window fewer rows are shown, so that the pictures can still be told apart. */
#define MIN_CELL_PIXELS 28
#define ZOOM_FACTOR 1.15
#define MAX_ZOOM_STEPS 4
#define CAMERA_SECONDS 0.06
/* A room that comes into sight spreads over a few frames, so that none of them is slow. With fewer
 * tiles, most frames of a walk would still be catching up. */
#define TILES_PER_FRAME 6
#define FLICKER_MS 100

#define CARD_CORNER_PIXELS 5

struct _DunMap
{
  GkCanvas parent_instance;

  int zoom;
  int unit; /* the size of a cell in the last frame, in device pixels; 0 before that */
  int cursor;
  GkPoint pointer; /* in the widget, when it last moved */
  int hovered;
  int highlighted;
  const DunLook *look;
  const DunOutlook *outlook;
  GtkWidget *card; /* weak */

  DunCells *cells;
  gboolean has_jumped;     /* a replay has moved, and the cells show another moment */
  gboolean is_catching_up; /* some cells were painted as they were before the step */
  gboolean stale;          /* the cells must be updated before the next paint */

  int floor;
  GkPoint camera;
  DunAnimation animation;
  double time;
  guint flicker_source;
};

G_DEFINE_FINAL_TYPE (DunMap, dun_map, GK_TYPE_CANVAS)

static const Dungeon *
get_dungeon (DunMap *self)
{
  return gk_run_get_state (gk_canvas_get_run (GK_CANVAS (self)));
}

/* For a picture of the canvas that is @height pixels high. */
static int
choose_unit (GkCanvas *canvas, int height)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (canvas));
  double zoom = gk_accessibility_get ().text_scale * pow (ZOOM_FACTOR, DUN_MAP (canvas)->zoom);
  double unit =
    fmax ((double) MIN (grid.width, grid.height) / ROWS_IN_VIEW, MIN_CELL_PIXELS * grid.scale);

  return (int) (unit * zoom * (height < grid.height ? (double) height / grid.height : 1));
}

static int
request_background (GkCanvas *canvas, GkRun *run, GkBackgroundCache *cache, int width, int height)
{
  DunViewpoint view = dun_get_viewpoint (run);

  dun_sheets_request (cache, &view, choose_unit (canvas, height));
  return view.game->floor;
}

/* The size of a cell, in device pixels. It lags behind a resize, until the sprites are ready. */
static int
get_unit (DunMap *self)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));

  return self->unit > 0 ? self->unit : choose_unit (GK_CANVAS (self), grid.height);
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
get_view (DunMap *self, int width, int height)
{
  int unit = get_unit (self);

  return (cairo_rectangle_int_t) { (int) lround (self->camera.x * unit - width / 2.0),
                                   (int) lround (self->camera.y * unit - height / 2.0), width,
                                   height };
}

/* Where a point of the widget is on the floor, in cells. */
static GkPoint
locate (DunMap *self, double x, double y)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  cairo_rectangle_int_t view = get_view (self, grid.width, grid.height);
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

/* Returns whether anything is still moving. */
static gboolean
advance (DunMap *self, double seconds)
{
  gboolean sliding =
    dun_slide (&self->camera, aim_camera (self), 1 - exp (-seconds / CAMERA_SECONDS));

  return dun_animation_advance (&self->animation, get_dungeon (self), seconds) || sliding ||
         self->is_catching_up;
}

static gboolean
animate (GkCanvas *canvas, double seconds)
{
  return advance (DUN_MAP (canvas), gk_accessibility_get ().animated ? seconds : INFINITY);
}

static void
redraw (DunMap *self)
{
  self->hovered = self->highlighted = GK_NO_CELL;
  gk_canvas_wake (GK_CANVAS (self));
}

void
dun_map_refresh (DunMap *self)
{
  g_return_if_fail (DUN_IS_MAP (self));

  DunViewpoint view = dun_get_viewpoint (gk_canvas_get_run (GK_CANVAS (self)));
  GkEffects *effects = gk_canvas_get_effects (GK_CANVAS (self));

  if (self->floor != view.game->floor)
    {
      self->floor = view.game->floor;
      self->animation = (DunAnimation) { 0 };
      gk_effects_clear (effects);
      advance (self, INFINITY);
    }
  dun_animation_end_step (&self->animation, &view, effects);
  /* A frame may be painted before the next tick, and must not show anyone in a stale place. */
  animate (GK_CANVAS (self), 0);
  self->stale = TRUE;
  redraw (self);
}

static void
react (GkCanvas *canvas, const GkEvent *event)
{
  DunViewpoint view = dun_get_viewpoint (gk_canvas_get_run (canvas));

  dun_animation_add_event (&DUN_MAP (canvas)->animation, &view, DUN_MAP (canvas)->look,
                           gk_canvas_get_effects (canvas), event);
}

/* The next refresh then starts afresh, as on a new floor. */
static void
forget (GkCanvas *canvas)
{
  DunMap *self = DUN_MAP (canvas);

  self->floor = 0;
  self->has_jumped = TRUE;
}

/* The line goes to the card's nearest corner or edge. */
static void
paint_leader (DunMap *self, GkPainter *painter)
{
  GkPoint to = dun_cell_centre (self->cursor), first, last;
  graphene_rect_t card;

  if (!gtk_widget_compute_bounds (self->card, GTK_WIDGET (self), &card))
    return;
  graphene_rect_inset (&card, CARD_CORNER_PIXELS, CARD_CORNER_PIXELS);
  first = locate (self, card.origin.x, card.origin.y);
  last = locate (self, card.origin.x + card.size.width, card.origin.y + card.size.height);
  dun_paint_leader (painter, get_dungeon (self), self->cursor,
                    (GkPoint) { CLAMP (to.x, first.x, last.x), CLAMP (to.y, first.y, last.y) });
}

static void
paint (GkCanvas *canvas, const GkFrame *frame)
{
  DunMap *self = DUN_MAP (canvas);
  GkPainter *painter = frame->painter;
  DunViewpoint view = dun_get_viewpoint (gk_canvas_get_run (canvas));
  DunScene scene = { &view, self->outlook, &self->animation, self->look, self->time };
  /* The frame that shows a new turn has the panel and the log to render. */
  int max_tiles = self->stale ? 0 : TILES_PER_FRAME;

  if (self->has_jumped)
    dun_cells_forget (self->cells);
  if (self->stale)
    dun_cells_update (self->cells, view.game, self->look, frame->accessibility.high_contrast);
  self->stale = self->has_jumped = FALSE;
  self->unit = painter->unit;

  gk_frame_set_view (frame, get_view (self, frame->width, frame->height));
  self->is_catching_up = dun_cells_paint (self->cells, frame->background,
                                          frame->accessibility.animated ? max_tiles : G_MAXINT);
  if (self->is_catching_up)
    gk_canvas_wake (canvas);
  if (self->cursor != GK_NO_CELL && self->card != NULL)
    paint_leader (self, painter);
  if (self->highlighted != GK_NO_CELL)
    dun_paint_highlight (painter, &view, self->highlighted);
  if (self->cursor != GK_NO_CELL)
    dun_paint_cursor (painter, self->cursor);
  dun_figures_paint (painter, &scene, frame->effects);
  dun_paint_friend_pointers (painter, &scene, self->camera, get_half_view (self));
  if (self->highlighted != GK_NO_CELL && self->highlighted != self->cursor)
    dun_paint_cell_name (painter, &view, self->highlighted);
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
  advance (self, INFINITY);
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
  dun_map_highlight (self, cell);
}

static void
left (DunMap *self)
{
  self->hovered = GK_NO_CELL;
  g_signal_emit_by_name (self, "cell-hovered", GK_NO_CELL);
  dun_map_highlight (self, GK_NO_CELL);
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
  redraw (self);
}

void
dun_map_highlight (DunMap *self, int cell)
{
  g_return_if_fail (DUN_IS_MAP (self));
  g_return_if_fail (cell == GK_NO_CELL || dun_is_valid_cell (cell));

  self->highlighted = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dun_map_set_look (DunMap *self, const DunLook *look)
{
  g_return_if_fail (DUN_IS_MAP (self));
  g_return_if_fail (look != NULL);

  self->look = look;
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

/* Whether the middle of @cell is in @bounds, a part of the widget, once the camera is at rest. */
static gboolean
rests_in (DunMap *self, int cell, const graphene_rect_t *bounds)
{
  GkPoint camera = aim_camera (self);
  GkPoint first = locate (self, bounds->origin.x, bounds->origin.y);
  GkPoint last =
    locate (self, bounds->origin.x + bounds->size.width, bounds->origin.y + bounds->size.height);
  GkPoint spot =
    gk_point_add (dun_cell_centre (cell), self->camera.x - camera.x, self->camera.y - camera.y);

  return spot.x > first.x && spot.x < last.x && spot.y > first.y && spot.y < last.y;
}

gboolean
dun_map_is_buried_by (DunMap *self, GtkWidget *widget)
{
  g_return_val_if_fail (DUN_IS_MAP (self), FALSE);
  g_return_val_if_fail (GTK_IS_WIDGET (widget), FALSE);

  const Dungeon *game = get_dungeon (self);
  graphene_rect_t bounds;

  if (gtk_widget_get_width (widget) == 0 ||
      !gtk_widget_compute_bounds (widget, GTK_WIDGET (self), &bounds))
    return FALSE;
  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_shown (game, &game->monsters[i]) && rests_in (self, game->monsters[i].cell, &bounds))
      return TRUE;
  return self->cursor != GK_NO_CELL && rests_in (self, self->cursor, &bounds);
}

int
dun_map_get_side (DunMap *self, int cell)
{
  g_return_val_if_fail (DUN_IS_MAP (self), 0);
  g_return_val_if_fail (dun_is_valid_cell (cell), 0);

  double offset = dun_x (cell) - aim_camera (self).x;

  return (offset > 1.5) - (offset < -1.5);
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
  GK_CANVAS_CLASS (klass)->request_background = request_background;
  GK_CANVAS_CLASS (klass)->paint = paint;
  GK_CANVAS_CLASS (klass)->animate = animate;
  GK_CANVAS_CLASS (klass)->react = react;
  GK_CANVAS_CLASS (klass)->forget = forget;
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
  self->cursor = self->highlighted = GK_NO_CELL;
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
