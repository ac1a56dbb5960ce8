#include "ui/views/dungeon/map.h"

#include "games/dungeon/sight.h"
#include "ui/gk-comfort.h"
#include "ui/input/gk-pad-router.h"
#include "ui/paint/gk-shapes.h"
#include "ui/views/dungeon/figures.h"

#include <glib/gi18n.h>
#include <math.h>

/* All that the hero sees fits in, before any zoom. */
#define ROWS_IN_VIEW 17
#define ZOOM_FACTOR 1.15
#define MAX_ZOOM_STEPS 4
#define SLIDE_SECONDS 0.035
#define LUNGE_CELLS 0.4
/* Cells are baked this far beyond the view, and nothing slides further than this. */
#define SLIDE_CELLS 3
#define FLICKER_MS 100

#define LEADER_STEP_CELLS 0.2
#define CARD_CORNER_PIXELS 5

struct _DunMap
{
  GtkDrawingArea parent_instance;

  GkGame *game;
  GkEffects *effects;
  GkPainter *painter;
  int zoom;
  int cursor;
  GtkWidget *card; /* weak */

  /* They take turns, as the last frame holds on to one and a new one is slow to come by. */
  cairo_surface_t *cells, *spare_cells;
  gboolean stale;
  cairo_rectangle_int_t baked;

  int floor;
  GkPoint camera;
  GkPoint spots[DUN_N_FIGURES];
  double time;
  gint64 last_frame_us;
  guint tick_callback;
  guint flicker_source;
};

G_DEFINE_FINAL_TYPE (DunMap, dun_map, GTK_TYPE_DRAWING_AREA)

static const Dungeon *
get_dungeon (DunMap *self)
{
  return gk_game_get_state (self->game);
}

/* In device pixels. */
static int
get_unit (DunMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget)) *
                gtk_widget_get_scale_factor (widget);

  return (int) fmax (
    side / ROWS_IN_VIEW * gk_comfort_get ().text_scale * pow (ZOOM_FACTOR, self->zoom), 8);
}

/* Half of the view, in cells. */
static GkPoint
get_half_view (DunMap *self)
{
  double scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)) / 2.0 / get_unit (self);

  return (GkPoint){ gtk_widget_get_width (GTK_WIDGET (self)) * scale,
                    gtk_widget_get_height (GTK_WIDGET (self)) * scale };
}

/* On the hero, but never so that the cursor is out of view. */
static GkPoint
aim_camera (DunMap *self)
{
  DunViewpoint view = dun_get_viewpoint (self->game);
  GkPoint hero = dun_spot (dun_viewpoint_get_centre (&view)->body.cell);
  GkPoint cursor = self->cursor != GK_NO_CELL ? dun_spot (self->cursor) : hero;
  GkPoint half = get_half_view (self);

  return (GkPoint){ CLAMP (hero.x, cursor.x - half.x + 0.5, cursor.x + half.x - 0.5),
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
      sliding |= slide (&self->spots[figure],
                        dun_spot (dun_figure_get_actor (get_dungeon (self), figure)->cell), share);
  return sliding;
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DunMap *self = DUN_MAP (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds =
    self->last_frame_us > 0 ? (double) (now - self->last_frame_us) / G_USEC_PER_SEC : 1.0 / 60;

  if (!gk_game_claim_frame (self->game, now))
    return G_SOURCE_CONTINUE;
  self->last_frame_us = now;
  gk_effects_advance (self->effects, seconds);
  gtk_widget_queue_draw (widget);
  if (slide_all (self, gk_comfort_get ().animated ? 1 - exp (-seconds / SLIDE_SECONDS) : 1) ||
      !gk_effects_are_over (self->effects))
    return G_SOURCE_CONTINUE;
  self->tick_callback = 0;
  self->last_frame_us = 0;
  return G_SOURCE_REMOVE;
}

static void
refresh (DunMap *self)
{
  if (self->floor != get_dungeon (self)->floor)
    {
      self->floor = get_dungeon (self)->floor;
      gk_effects_clear (self->effects);
      slide_all (self, 1);
    }
  self->stale = TRUE;
  if (self->tick_callback == 0)
    self->tick_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

static void
react (DunMap *self, const GkEvent *event)
{
  int cell = dun_cell (event->x, event->y);

  dun_react (self->effects, event);
  if (event->kind != DUN_EVENT_STRIKES || dun_span (cell, event->value) != 1)
    return;
  for (int figure = 0; figure < DUN_N_FIGURES; figure++)
    if (dun_figure_get_actor (get_dungeon (self), figure) ==
        dun_actor_at (get_dungeon (self), cell))
      self->spots[figure] = gk_point_mix (dun_spot (cell), dun_spot (event->value), LUNGE_CELLS);
}

/* The least that holds every known cell of @area. */
static cairo_rectangle_int_t
trim_to_known (const Dungeon *game, cairo_rectangle_int_t area)
{
  GdkRectangle known = { dun_x (game->entrance), dun_y (game->entrance), 1, 1 };

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->known[cell] != DUN_UNKNOWN)
      gdk_rectangle_union (&known, &(GdkRectangle){ dun_x (cell), dun_y (cell), 1, 1 }, &known);
  gdk_rectangle_intersect (&known, &area, &known);
  return known;
}

static void
bake (DunMap *self)
{
  int unit = self->painter->unit;
  GkPoint centre = aim_camera (self), half = get_half_view (self);
  g_autoptr (cairo_surface_t) spare = self->spare_cells;
  g_autoptr (cairo_t) cr = NULL;

  self->baked = (cairo_rectangle_int_t){ (int) (centre.x - half.x) - SLIDE_CELLS,
                                         (int) (centre.y - half.y) - SLIDE_CELLS,
                                         (int) (2 * half.x) + 2 * SLIDE_CELLS + 2,
                                         (int) (2 * half.y) + 2 * SLIDE_CELLS + 2 };
  self->spare_cells = self->cells;
  if (spare != NULL && cairo_image_surface_get_width (spare) == self->baked.width * unit &&
      cairo_image_surface_get_height (spare) == self->baked.height * unit)
    self->cells = cairo_surface_reference (spare);
  else
    self->cells = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->baked.width * unit,
                                              self->baked.height * unit);
  self->baked = trim_to_known (get_dungeon (self), self->baked);
  self->stale = FALSE;

  cr = cairo_create (self->cells);
  gk_set_colour (cr, GK_VOID, 1);
  cairo_rectangle (cr, 0, 0, self->baked.width * unit, self->baked.height * unit);
  cairo_fill (cr);
  gk_painter_aim (self->painter, cr, unit / 2 - self->baked.x * unit,
                  unit / 2 - self->baked.y * unit);
  dun_cells_paint (self->painter, get_dungeon (self), &self->baked,
                   gk_comfort_get ().high_contrast);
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

/* From the card's nearest corner or edge. */
static void
paint_leader (DunMap *self)
{
  const GkPainter *painter = self->painter;
  double scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  const DunActor *subject = dun_actor_at (get_dungeon (self), self->cursor);
  gboolean foe =
    subject != NULL && subject->kind != DUN_HERO && dun_is_shown (get_dungeon (self), subject);
  GkPoint to = dun_spot (self->cursor), from;
  graphene_rect_t card;
  double length;

  if (!gtk_widget_compute_bounds (self->card, GTK_WIDGET (self), &card))
    return;
  graphene_rect_inset (&card, CARD_CORNER_PIXELS, CARD_CORNER_PIXELS);
  from.x = (card.origin.x * scale - painter->origin_x) / painter->unit;
  from.y = (card.origin.y * scale - painter->origin_y) / painter->unit;
  from.x = CLAMP (to.x, from.x, from.x + card.size.width * scale / painter->unit);
  from.y = CLAMP (to.y, from.y, from.y + card.size.height * scale / painter->unit);
  length = hypot (to.x - from.x, to.y - from.y);
  for (int dot = 4; dot * LEADER_STEP_CELLS < length; dot++)
    gk_paint_glyph (self->painter, 0x2022, 0.34, foe ? 0xff8a7a : GK_TEXT,
                    gk_point_mix (to, from, dot * LEADER_STEP_CELLS / length), 0.9);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  DunMap *self = DUN_MAP (area);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int unit = get_unit (self);
  int origin_x = (int) lround (width * scale / 2.0 - self->camera.x * unit);
  int origin_y = (int) lround (height * scale / 2.0 - self->camera.y * unit);
  DunViewpoint view = dun_get_viewpoint (self->game);
  int left, top;

  if (self->painter == NULL || self->painter->unit != unit)
    {
      g_clear_pointer (&self->painter, gk_painter_free);
      self->stale = TRUE;
      self->painter = gk_painter_new (unit);
    }
  if (self->stale)
    bake (self);

  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  left = origin_x + self->baked.x * unit - unit / 2;
  top = origin_y + self->baked.y * unit - unit / 2;
  cairo_set_source_surface (cr, self->cells, left, top);
  cairo_rectangle (cr, left, top, self->baked.width * unit, self->baked.height * unit);
  cairo_fill (cr);
  gk_painter_aim (self->painter, cr, origin_x, origin_y);
  if (self->cursor != GK_NO_CELL && self->card != NULL)
    paint_leader (self);
  dun_figures_paint (self->painter, &view, self->spots, self->time);
  dun_figures_paint_pointers (self->painter, &view, self->camera, get_half_view (self));
  if (self->cursor != GK_NO_CELL)
    gk_paint_drawing (self->painter, draw_brackets, 0, 1.4, dun_spot (self->cursor), 1);
  gk_effects_paint (self->effects, self->painter);
}

static gboolean
flicker (gpointer data)
{
  DunMap *self = data;

  if (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (data))) &&
      !gk_game_get_paused (self->game) && gk_comfort_get ().animated)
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
  refresh (self);
  slide_all (self, 1);
}

static void
pressed (DunMap *self, int n_presses, double x, double y)
{
  double cells_per_pixel =
    (double) gtk_widget_get_scale_factor (GTK_WIDGET (self)) / get_unit (self);
  int column = (int) lround (self->camera.x - get_half_view (self).x + x * cells_per_pixel);
  int row = (int) lround (self->camera.y - get_half_view (self).y + y * cells_per_pixel);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "cell-pressed",
                         column >= 0 && column < DUN_WIDTH && row >= 0 && row < DUN_HEIGHT
                           ? dun_cell (column, row)
                           : GK_NO_CELL);
}

static gboolean
scrolled (DunMap *self, double dx, double dy)
{
  dun_map_zoom (self, (int) -dy);
  return TRUE;
}

void
dun_map_set_game (DunMap *self, GkGame *game)
{
  self->game = g_object_ref (game);
  g_signal_connect_object (game, "event", G_CALLBACK (react), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "stepped", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

void
dun_map_set_cursor (DunMap *self, int cell)
{
  if (self->cursor == cell)
    return;
  self->cursor = cell;
  refresh (self);
}

void
dun_map_set_card (DunMap *self, GtkWidget *card)
{
  g_set_weak_pointer (&self->card, card);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dun_map_zoom (DunMap *self, int steps)
{
  self->zoom = CLAMP (self->zoom + steps, -MAX_ZOOM_STEPS, MAX_ZOOM_STEPS);
  refresh (self);
}

gboolean
dun_map_is_on_left (DunMap *self, int cell)
{
  return dun_x (cell) < aim_camera (self).x;
}

static void
dun_map_finalize (GObject *object)
{
  DunMap *self = DUN_MAP (object);

  g_clear_object (&self->game);
  g_clear_weak_pointer (&self->card);
  g_clear_pointer (&self->painter, gk_painter_free);
  cairo_surface_destroy (self->cells);
  cairo_surface_destroy (self->spare_cells);
  gk_effects_free (self->effects);
  G_OBJECT_CLASS (dun_map_parent_class)->finalize (object);
}

static void
dun_map_class_init (DunMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dun_map_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("cell-pressed", DUN_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT);
}

static void
dun_map_init (DunMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
    GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  self->effects = gk_effects_new ();
  self->cursor = GK_NO_CELL;
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scrolled), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, wheel);
  g_signal_connect (self, "map", G_CALLBACK (mapped), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (unmapped), NULL);
  g_signal_connect (self, "resize", G_CALLBACK (resized), NULL);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_add_css_class (widget, GK_FIELD_CLASS);
  gk_comfort_follow (self, G_CALLBACK (resized));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Playing field"), -1);
}
