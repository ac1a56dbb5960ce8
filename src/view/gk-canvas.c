#include "view/gk-canvas.h"

#include "model/run/gk-run-replay.h"
#include "view/gk-drafts.h"
#include "view/input/gk-action-receiver.h"
#include "view/input/gk-held-keys.h"
#include "view/input/gk-pad-router.h"

#include <glib/gi18n.h>

/* After a stall, effects advance by at most this much. The game's clock skips stalls too. */
#define MAX_FRAME_SECONDS 0.1

/* Used for the first frame after the loop starts, which has no previous frame to measure from. */
#define TYPICAL_FRAME_SECONDS (1.0 / 60)

typedef struct
{
  GkRun *run;
  GkSettings *settings;
  GkClock clock;
  GkHeldKeys keys;
  gpointer bot_memory; /* in the demo of a real-time game */
  gboolean interrupted;
  GkEffects *effects;
  GkBackgroundCache *cache;
  GkDrafts *drafts;   /* only for a replay, and only once it has been shown */
  GkPainter *painter; /* used only by a canvas without a background */
  guint tick_callback;
  gint64 last_frame_us;
  double time;
  double scale;       /* the display scale at the last frame */
  gint64 drawn_frame; /* the frame clock's counter when it was last drawn */
} GkCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GkCanvas, gk_canvas, GTK_TYPE_DRAWING_AREA)

void
gk_frame_set_view (const GkFrame *frame, cairo_rectangle_int_t view)
{
  g_return_if_fail (frame != NULL);

  view.x -= (int) (frame->shake.x * frame->painter->unit);
  view.y -= (int) (frame->shake.y * frame->painter->unit);
  gk_painter_set_target (frame->painter, frame->cr, view);
}

static gboolean
is_replay (GkCanvas *self)
{
  return gk_run_get_mode (gk_canvas_get_run (self)) == GK_REPLAY;
}

/* Returns the GkBackgroundPlan.place to show. */
static int
request_background (GkCanvas *self, const GkPixelGrid *grid)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return GK_CANVAS_GET_CLASS (self)->request_background (self, priv->run, priv->cache, grid->width,
                                                         grid->height);
}

/* Requests the background, and returns whether the canvas can be painted in full. */
static gboolean
prepare_to_play (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));

  /* A new scale moves the scene under the pointer, even if the widget keeps its size. */
  priv->interrupted |= grid.scale != priv->scale;
  priv->scale = grid.scale;
  return grid.width > 0 && grid.height > 0 &&
         (GK_CANVAS_GET_CLASS (self)->request_background == NULL ||
          gk_background_cache_is_ready (priv->cache, request_background (self, &grid)));
}

static cairo_rectangle_int_t
measure_draft (GkCanvas *self)
{
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));

  return gk_draft_measure (grid.width, grid.height);
}

static int
request_draft (gpointer self, GkRun *run, GkBackgroundCache *cache)
{
  cairo_rectangle_int_t size = measure_draft (self);

  return GK_CANVAS_GET_CLASS (self)->request_background (self, run, cache, size.width, size.height);
}

/* The draft to show in place of the background of @place, or NULL. */
static GkBackground *
choose_draft (GkCanvas *self, int place)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  if (!gk_background_cache_is_ready (priv->cache, place))
    return priv->drafts != NULL &&
               (priv->interrupted || gk_background_cache_get (priv->cache, place) == NULL)
             ? gk_drafts_get (priv->drafts, place)
             : NULL;
  if (priv->drafts == NULL && is_replay (self))
    priv->drafts =
      gk_drafts_new (priv->run, request_draft, (GkReadyFunc) gtk_widget_queue_draw, self);
  return NULL;
}

/* Fills in the background and the painter, and for a draft the size. Returns FALSE if there is
 * nothing to show yet. */
static gboolean
prepare_frame (GkCanvas *self, const GkPixelGrid *grid, GkFrame *frame)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkCanvasClass *klass = GK_CANVAS_GET_CLASS (self);
  int place;

  if (klass->request_background == NULL)
    {
      int unit = klass->get_unit (self, grid->width, grid->height);

      if (priv->painter != NULL && priv->painter->unit != unit)
        g_clear_pointer (&priv->painter, gk_painter_free);
      if (priv->painter == NULL)
        priv->painter = gk_painter_new (unit);
      frame->painter = priv->painter;
      return TRUE;
    }
  place = request_background (self, grid);
  frame->background = choose_draft (self, place);
  if (frame->background != NULL)
    {
      frame->width = measure_draft (self).width;
      frame->height = measure_draft (self).height;
    }
  else
    frame->background = gk_background_cache_get (priv->cache, place);
  if (frame->background == NULL)
    return FALSE;
  frame->painter = frame->background->painter;
  /* A background's unit depends only on the window's size, so the desktop's text scale has to be
   * applied separately. */
  gk_effects_set_text_scale (priv->effects, frame->accessibility.text_scale);
  return TRUE;
}

/* Paints @frame, which is smaller than @grid, and enlarges it. */
static void
paint_draft (GkCanvas *self, const GkPixelGrid *grid, GkFrame frame)
{
  g_autoptr (cairo_surface_t) image = gk_tile_new (measure_draft (self));
  g_autoptr (cairo_t) small = cairo_create (image);
  cairo_t *cr = frame.cr;

  frame.cr = small;
  GK_CANVAS_GET_CLASS (self)->paint (self, &frame);
  gk_draft_enlarge (image, cr, grid->width, grid->height);
}

static gint64
get_frame_counter (GkCanvas *self)
{
  return gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (GTK_WIDGET (self)));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GkCanvas *self = GK_CANVAS (area);
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  GkFrame frame = {
    .cr = cr,
    .width = grid.width,
    .height = grid.height,
    .time = priv->time,
    .tick_fraction = gk_clock_get_fraction (&priv->clock),
    .is_replay = is_replay (self),
    .effects = priv->effects,
    .accessibility = gk_accessibility_get (),
  };
  gboolean is_ready = width > 0 && height > 0 && prepare_frame (self, &grid, &frame);

  priv->drawn_frame = get_frame_counter (self);
  /* Nothing is painted behind a canvas, so it must be opaque even without a background. */
  if (frame.background == NULL)
    {
      gk_set_colour (cr, GK_VOID, 1);
      cairo_paint (cr);
    }
  if (!is_ready)
    return;

  if (frame.accessibility.animated)
    frame.shake = gk_effects_get_shake (priv->effects);
  gk_painter_begin_frame (frame.painter);
  gk_pixel_grid_apply (&grid, cr);
  /* Sixteen shades are enough for the edge of a moving shape. Cached pictures keep the default. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  if (frame.height < grid.height)
    paint_draft (self, &grid, frame);
  else
    GK_CANVAS_GET_CLASS (self)->paint (self, &frame);
}

static GkInput
read_input (gpointer data)
{
  GkCanvas *self = data;
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkInput input = gk_held_keys_take_input (&priv->keys);

  if (GK_CANVAS_GET_CLASS (self)->before_step != NULL)
    GK_CANVAS_GET_CLASS (self)->before_step (self, &input);
  priv->interrupted = FALSE;
  if (gk_run_get_mode (priv->run) != GK_DEMO)
    return input;
  return gk_run_get_rules (priv->run)->bot->careful (priv->bot_memory,
                                                     gk_run_get_state (priv->run));
}

static gboolean
is_real_time (GkCanvas *self)
{
  return gk_run_get_rules (gk_canvas_get_run (self))->tick_hz > 0;
}

/* Whether the frame loop has steps to play. */
static gboolean
is_ticking (GkCanvas *self)
{
  GkRun *run = gk_canvas_get_run (self);

  return is_replay (self) ? !gk_run_get_paused (run) && !gk_run_is_replay_over (run)
                          : is_real_time (self);
}

/* A slow replay of turns waits longer between them, and shows each as usual. */
static double
get_effect_speed (GkCanvas *self)
{
  double speed = is_replay (self) && is_ticking (self)
                   ? gk_run_get_replay_speed (gk_canvas_get_run (self)) / 100.0
                   : 1;

  return is_real_time (self) ? speed : MAX (speed, 1);
}

static void
play_replay (GkCanvas *self, gint64 elapsed_us)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkTicks ticks = gk_clock_advance (&priv->clock, elapsed_us,
                                    gk_get_replay_tick_hz (gk_run_get_rules (priv->run)),
                                    gk_run_get_replay_speed (priv->run));

  gk_run_tick_replay (priv->run, ticks.count, read_input, self);
}

static void
play_ticks (GkCanvas *self, gint64 elapsed_us)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  if (gk_run_get_status (priv->run)->outcome != GK_PLAYING)
    return;
  if (priv->keys.pressed != GK_NOWHERE || priv->keys.action)
    gk_clock_tick_early (&priv->clock);
  gk_run_tick (priv->run,
               gk_clock_advance (&priv->clock, elapsed_us, gk_run_get_rules (priv->run)->tick_hz,
                                 gk_settings_get (priv->settings, GK_SETTING_SPEED)),
               read_input, self);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GkCanvas *self = GK_CANVAS (widget);
  GkCanvasClass *klass = GK_CANVAS_GET_CLASS (self);
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 elapsed_us = priv->last_frame_us > 0 ? now - priv->last_frame_us : 0;
  double seconds = elapsed_us > 0 ? MIN ((double) elapsed_us / G_USEC_PER_SEC, MAX_FRAME_SECONDS)
                                  : TYPICAL_FRAME_SECONDS;
  gboolean moving;

  if (!gk_clock_claim_frame (&priv->clock, now, gk_settings_get (priv->settings, GK_SETTING_FPS)))
    return G_SOURCE_CONTINUE;
  priv->last_frame_us = now;

  /* Don't advance the game until the player can see it. */
  if (!prepare_to_play (self))
    return G_SOURCE_CONTINUE;

  seconds *= get_effect_speed (self);
  priv->time += gk_accessibility_get ().animated ? seconds : 0;
  gk_effects_advance (priv->effects, seconds);
  if (is_ticking (self) && is_replay (self))
    play_replay (self, elapsed_us);
  else if (is_ticking (self))
    play_ticks (self, elapsed_us);
  moving = klass->animate != NULL && klass->animate (self, seconds);
  gtk_widget_queue_draw (widget);
  if (is_ticking (self) || moving || !gk_effects_are_over (priv->effects))
    return G_SOURCE_CONTINUE;
  priv->tick_callback = 0;
  priv->last_frame_us = 0;
  return G_SOURCE_REMOVE;
}

void
gk_canvas_wake (GkCanvas *self)
{
  g_return_if_fail (GK_IS_CANVAS (self));

  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  if (priv->tick_callback == 0 && gtk_widget_get_mapped (widget) &&
      !(is_real_time (self) && gk_run_get_paused (priv->run)))
    priv->tick_callback = gtk_widget_add_tick_callback (widget, tick, NULL, NULL);
}

/* Called when the run is paused or resumed, and when the canvas is shown or hidden. */
static void
restart_loop (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  if (priv->tick_callback != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), priv->tick_callback);
  priv->tick_callback = 0;
  priv->last_frame_us = 0;
  priv->interrupted = TRUE;
  gk_canvas_wake (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_jump (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  priv->interrupted = TRUE;
  gk_effects_clear (priv->effects);
  if (GK_CANVAS_GET_CLASS (self)->forget != NULL)
    GK_CANVAS_GET_CLASS (self)->forget (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
key_pressed (gpointer self, const GkPress *press)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return gk_held_keys_press (&priv->keys, press->code, press->action);
}

static void
key_released (gpointer self, guint code)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  gk_held_keys_release (&priv->keys, code);
}

/* Called on losing the focus, because the key releases will go to another widget. */
static void
release_keys (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  priv->keys = (GkHeldKeys) { 0 };
}

void
gk_canvas_start (GkCanvas *self, GkRun *run, GkSettings *settings)
{
  g_return_if_fail (GK_IS_CANVAS (self));
  g_return_if_fail (GK_IS_RUN (run));
  g_return_if_fail (GK_IS_SETTINGS (settings));

  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  const GkRules *rules = gk_run_get_rules (run);

  g_return_if_fail (priv->run == NULL);

  priv->run = g_object_ref (run);
  priv->settings = g_object_ref (settings);
  if (is_real_time (self) && is_replay (self))
    g_object_set (self, "can-target", FALSE, "focusable", FALSE, NULL);
  else if (is_real_time (self))
    gk_action_receiver_attach (GTK_WIDGET (self), rules, key_pressed, key_released);
  if (is_real_time (self) && gk_run_get_mode (run) == GK_DEMO)
    priv->bot_memory = rules->bot->create ();
  if (GK_CANVAS_GET_CLASS (self)->react != NULL)
    g_signal_connect_object (run, "event", G_CALLBACK (GK_CANVAS_GET_CLASS (self)->react), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (run, "jumped", G_CALLBACK (follow_jump), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (run, "stepped", G_CALLBACK (gk_canvas_wake), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (run, "notify::paused", G_CALLBACK (restart_loop), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (restart_loop), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (restart_loop), NULL);
}

GtkWidget *
gk_canvas_new (GType type, GkRun *run, GkSettings *settings)
{
  g_return_val_if_fail (g_type_is_a (type, GK_TYPE_CANVAS), NULL);

  GkCanvas *self = g_object_new (type, NULL);

  gk_canvas_start (self, run, settings);
  return GTK_WIDGET (self);
}

void
gk_canvas_interrupt (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  g_return_if_fail (GK_IS_CANVAS (self));

  priv->interrupted = TRUE;
}

gboolean
gk_canvas_is_in_step (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  g_return_val_if_fail (GK_IS_CANVAS (self), FALSE);

  return !priv->interrupted;
}

GkRun *
gk_canvas_get_run (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  g_return_val_if_fail (GK_IS_CANVAS (self), NULL);

  return priv->run;
}

GkEffects *
gk_canvas_get_effects (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  g_return_val_if_fail (GK_IS_CANVAS (self), NULL);

  return priv->effects;
}

double
gk_canvas_get_time (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  g_return_val_if_fail (GK_IS_CANVAS (self), 0);

  return priv->time;
}

gboolean
gk_canvas_is_new_in_this_frame (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  g_return_val_if_fail (GK_IS_CANVAS (self), FALSE);

  return priv->drawn_frame == get_frame_counter (self);
}

static void
gk_canvas_finalize (GObject *object)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (GK_CANVAS (object));

  g_clear_pointer (&priv->drafts, gk_drafts_free);
  gk_background_cache_free (priv->cache);
  gk_effects_free (priv->effects);
  g_clear_pointer (&priv->painter, gk_painter_free);
  if (priv->bot_memory != NULL)
    gk_run_get_rules (priv->run)->bot->free (priv->bot_memory);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->run);

  G_OBJECT_CLASS (gk_canvas_parent_class)->finalize (object);
}

static void
gk_canvas_class_init (GkCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = gk_pixel_grid_snapshot_in_strips;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gk_canvas_init (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  priv->effects = gk_effects_new ();
  priv->cache = gk_background_cache_new ((GkReadyFunc) gtk_widget_queue_draw, self);

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_keys), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), GK_PLAYFIELD_CSS_CLASS);
  gk_accessibility_follow (self, G_CALLBACK (gtk_widget_queue_draw));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Playing field"), -1);
}
