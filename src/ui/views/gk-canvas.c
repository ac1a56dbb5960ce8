#include "ui/views/gk-canvas.h"

#include "ui/input/gk-controls.h"
#include "ui/input/gk-pad-router.h"
#include "ui/views/gk-keys.h"

#include <glib/gi18n.h>

/* Effects skip a stall, as the game does. */
#define MAX_FRAME_SECONDS 0.1

/* Above every keycode. */
#define FIRST_BUTTON_CODE 1000

typedef struct
{
  GkGame *game;
  GkKeys keys;
  gboolean interrupted;
  GkEffects *effects;
  GkSceneryShop *shop;
  guint tick_callback;
  gint64 last_frame_us;
  double time;
  double scale; /* at the last tick */
} GkCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GkCanvas, gk_canvas, GTK_TYPE_DRAWING_AREA)

void
gk_frame_aim (const GkFrame *frame, cairo_rectangle_int_t view)
{
  view.x -= (int) (frame->shake.x * frame->painter->unit);
  view.y -= (int) (frame->shake.y * frame->painter->unit);
  gk_painter_aim (frame->painter, frame->cr, view);
}

/* Returns the place on show. */
static int
order_scenery (GkCanvas *self, const GkPixelGrid *grid)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return GK_CANVAS_GET_CLASS (self)->order_scenery (self, priv->shop, grid->width, grid->height);
}

static gboolean
get_ready (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));

  /* The scene has moved under the pointer, though the widget may have kept its size. */
  priv->interrupted |= grid.scale != priv->scale;
  priv->scale = grid.scale;
  return grid.width > 0 && grid.height > 0 &&
         gk_scenery_shop_is_ready (priv->shop, order_scenery (self, &grid));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GkCanvas *self = GK_CANVAS (area);
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkPixelGrid grid = gk_pixel_grid_for_widget (GTK_WIDGET (self));
  GkFrame frame = {
    .scenery = width > 0 && height > 0
                 ? gk_scenery_shop_get (priv->shop, order_scenery (self, &grid))
                 : NULL,
    .cr = cr,
    .width = grid.width,
    .height = grid.height,
    .time = priv->time,
    .tick_fraction = gk_game_get_tick_fraction (priv->game),
    .effects = priv->effects,
    .comfort = gk_comfort_get (),
  };

  if (frame.scenery == NULL)
    return;

  gk_effects_set_text_scale (priv->effects, frame.comfort.text_scale);
  if (frame.comfort.animated)
    frame.shake = gk_effects_get_shake (priv->effects);
  frame.painter = frame.scenery->painter;
  gk_pixel_grid_apply (&grid, cr);
  GK_CANVAS_GET_CLASS (self)->paint (self, &frame);
}

static GkInput
read_input (gpointer data)
{
  GkCanvas *self = data;
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GkInput input = gk_keys_take_input (&priv->keys);

  input.stick_x = gk_controls_get_stick (gk_controls_get_default ()).x;
  input.stick_y = gk_controls_get_stick (gk_controls_get_default ()).y;
  input.interrupted = priv->interrupted;
  priv->interrupted = FALSE;
  GK_CANVAS_GET_CLASS (self)->before_step (self, &input);
  return input;
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GkCanvas *self = GK_CANVAS (widget);
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 elapsed_us = priv->last_frame_us > 0 ? now - priv->last_frame_us : 0;
  double seconds = MIN ((double) elapsed_us / G_USEC_PER_SEC, MAX_FRAME_SECONDS);

  if (!gk_game_claim_frame (priv->game, now))
    return G_SOURCE_CONTINUE;
  priv->last_frame_us = now;

  /* Nothing happens that the player can't see. */
  if (!get_ready (self))
    return G_SOURCE_CONTINUE;

  if (priv->keys.pressed != GK_NOWHERE || priv->keys.action)
    gk_game_hurry (priv->game);
  priv->time += gk_comfort_get ().animated ? seconds : 0;
  gk_effects_advance (priv->effects, seconds);
  gk_game_advance (priv->game, elapsed_us, read_input, self);
  if (GK_CANVAS_GET_CLASS (self)->after_steps != NULL)
    GK_CANVAS_GET_CLASS (self)->after_steps (self);
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
update_clock (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  if (priv->tick_callback != 0)
    gtk_widget_remove_tick_callback (widget, priv->tick_callback);
  priv->tick_callback = 0;
  priv->last_frame_us = 0;
  priv->interrupted = TRUE;
  if (gtk_widget_get_mapped (widget) && !gk_game_get_paused (priv->game))
    priv->tick_callback = gtk_widget_add_tick_callback (widget, tick, NULL, NULL);
  gtk_widget_queue_draw (widget);
}

static gboolean
key_pressed (GkCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return gk_keys_press (
    &priv->keys, keycode,
    gk_controls_find (gk_controls_get_default (), GK_KEYS_REAL_TIME, keyval, keycode, modifiers));
}

static void
button_pressed (GtkWidget *widget, const char *name, GVariant *parameters)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (GK_CANVAS (widget));
  int action;

  g_variant_get (parameters, "(ib)", &action, NULL);
  gk_keys_press (&priv->keys, FIRST_BUTTON_CODE + action,
                 action == GK_ACTION_CONFIRM ? GK_ACTION_ACT : action);
}

static void
button_released (GtkWidget *widget, const char *name, GVariant *action)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (GK_CANVAS (widget));

  gk_keys_release (&priv->keys, FIRST_BUTTON_CODE + g_variant_get_int32 (action));
}

static void
key_released (GkCanvas *self, guint keyval, guint keycode)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  gk_keys_release (&priv->keys, keycode);
}

/* Their releases will go to whoever has the focus by then. */
static void
release_keys (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  priv->keys = (GkKeys) { 0 };
}

static void
redraw (gpointer self, gpointer unused)
{
  gtk_widget_queue_draw (self);
}

GkCanvas *
gk_canvas_new (GType type, GkGame *game)
{
  GkCanvas *self = g_object_new (type, NULL);
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  priv->game = g_object_ref (game);
  g_signal_connect_object (game, "event", G_CALLBACK (GK_CANVAS_GET_CLASS (self)->react), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::paused", G_CALLBACK (update_clock), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update_clock), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_clock), NULL);
  return self;
}

void
gk_canvas_interrupt (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  priv->interrupted = TRUE;
}

gboolean
gk_canvas_is_in_step (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return !priv->interrupted;
}

GkGame *
gk_canvas_get_game (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return priv->game;
}

GkEffects *
gk_canvas_get_effects (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return priv->effects;
}

double
gk_canvas_get_time (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);

  return priv->time;
}

static void
gk_canvas_finalize (GObject *object)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (GK_CANVAS (object));

  gk_scenery_shop_free (priv->shop);
  gk_effects_free (priv->effects);
  g_clear_object (&priv->game);

  G_OBJECT_CLASS (gk_canvas_parent_class)->finalize (object);
}

static void
gk_canvas_class_init (GkCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = gk_pixel_grid_snapshot_in_strips;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "stage.press", "(ib)", button_pressed);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "stage.release", "i", button_released);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gk_canvas_init (GkCanvas *self)
{
  GkCanvasPrivate *priv = gk_canvas_get_instance_private (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  priv->effects = gk_effects_new ();
  priv->shop = gk_scenery_shop_new (redraw, self);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_keys), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), GK_FIELD_CLASS);
  gk_comfort_follow (self, G_CALLBACK (gtk_widget_queue_draw));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Playing field"), -1);
}
